# shellcheck shell=bash
# What the scripts here share. They source this from the checkout's root.

build=build

say() { echo "nlpt: $*" >&2; }

# Ends the script if the version $2 of the tool $1 is known, and below $3. $4 is the way out.
need_version() {
  [[ $2 ]] || return 0
  printf '%s\n' "$3" "$2" | sort -VC && return
  say "$1 $2 is too old: nlpt needs $3 or later. $4"
  exit 2
}

# The version of a package that apt-get would install, if its lists say.
offered_version() {
  LC_ALL=C apt-cache policy "$1" 2>/dev/null |
    sed -En 's/^ *Candidate: ([0-9]+:)?([0-9.]+).*/\2/p' || true
}

# Looks at the compiler and the CMake that are here, or else at those that apt-get would install.
check_toolchain() {
  local compiler version
  read -ra compiler <<<"${CXX:-g++}"
  # clang gives itself out as GCC 4, so it is left to CMake.
  if ! "${compiler[@]}" --version 2>/dev/null | grep clang >/dev/null; then
    version=$("${compiler[@]}" -dumpfullversion 2>/dev/null) || version=$(offered_version g++)
    need_version "${compiler[*]}" "$version" 12 "Install g++-12, and set CXX=g++-12."
  fi
  version=$(cmake --version 2>/dev/null | sed -n 's/^cmake version //p') || true
  need_version CMake "${version:-$(offered_version cmake)}" 3.22 "'pip install cmake' has one."
}

# With the names that they stand in for, as libtcmalloc-minimal4t64 does for libtcmalloc-minimal4.
installed_packages() {
  dpkg-query -Wf '${db:Status-Status} ${Package},${Provides}\n' | sed -n 's/^installed //p' |
    tr , '\n' | awk 'NF { print $1 }'
}

# Installs those of the Debian packages in the given lists that are missing.
install_packages() {
  is_configured || check_toolchain
  if ! command -v apt-get >/dev/null; then
    say "no apt-get here: taking it that the equivalents of $* are installed"
    return
  fi
  local wanted missing as_root=()
  mapfile -t wanted < <(grep -hv '^#' "$@" | sort -u)
  mapfile -t missing < <(printf '%s\n' "${wanted[@]}" | grep -vxFf <(installed_packages))
  ((${#missing[@]} > 0)) || return 0

  say "installing ${missing[*]}"
  ((EUID == 0)) || as_root=(sudo)
  local apt=("${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120)
  local install=(install -y --no-install-recommends "${missing[@]}")
  # The lists of packages may be absent or stale.
  "${apt[@]}" "${install[@]}" &>/dev/null && return
  "${apt[@]}" update >&2 || true
  is_configured || check_toolchain
  "${apt[@]}" "${install[@]}" >/dev/null && return
  say "could not install them. As root, run: apt-get install ${missing[*]}"
  exit 2
}

# Makes the folder $1 a Python environment with the requirements in the file $2, unless it is one.
install_python() {
  cmp -s "$2" "$1/installed.txt" && return
  say "installing $2 into $1"
  python3 -m venv --clear "$1"
  "$1/bin/pip" install --quiet --disable-pip-version-check -r "$2"
  cp "$2" "$1/installed.txt"
}

# Whether $build is configured, and for this checkout, not for one that it was copied from.
is_configured() {
  [[ -f $build/build.ninja ]] &&
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$PWD" "$build/CMakeCache.txt"
}

configure() {
  is_configured || rm -rf "$build/CMakeCache.txt" "$build/CMakeFiles"
  cmake --preset release -B "$build" "$@" >/dev/null
}

has_trainer() { ninja -C "$build" -t query nlpt-train &>/dev/null; }

# Makes the folder $1 afresh, with the conda-forge packages that follow.
install_from_conda() {
  local prefix=$1 conda
  shift
  conda=$(type -P micromamba mamba conda | sed -n 1p) || true
  if [[ ! $conda ]]; then
    say "$1 comes from conda-forge, which needs micromamba, mamba or conda"
    return 2
  fi
  say "installing $* into $prefix"
  rm -rf "$prefix"
  "$conda" create -q -y -p "$prefix" --override-channels -c conda-forge "$@" >&2
}

# Puts LibTorch, of 1.3 GB, in the folder $1, unless it is there already.
fetch_libtorch() {
  compgen -G "$1/conda-meta/libtorch-*.json" >/dev/null ||
    install_from_conda "$1" 'libtorch>=2.11=cpu_mkl*'
}

# Configures $build with these options and, if LibTorch can be had, the trainer.
configure_with_trainer() {
  install_packages scripts/packages.txt scripts/test-packages.txt
  configure "$@"
  has_trainer && return
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/nlpt/libtorch
  if fetch_libtorch "$prefix"; then configure "$@" -DTorch_ROOT="$prefix"; fi
  has_trainer && return
  say "CMake finds no LibTorch 2.11 or later, and micromamba, mamba or conda did not supply one"
  if [[ ${CI:-} && $CI != false ]]; then
    say "CI may not skip the trainer"
    exit 1
  fi
}

# Comes last, where it will be seen.
report_skips() {
  has_trainer || say "SKIPPED for want of LibTorch: $*. Install micromamba, or set Torch_ROOT."
}

#!/usr/bin/env bash
# Tries one way of getting nlpt, as a user would, in a folder outside the checkout.
#   installed.sh prefix BUILD    cmake --install, a move of the prefix, find_package, pkg-config
#   installed.sh package BUILD   the Debian package, unpacked
#   installed.sh fetch           FetchContent of the last commit; it takes minutes, so CI leaves it out
set -euo pipefail
checkout=$(readlink -f "$(dirname "$0")/../..")
build=$(readlink -f "${2:-$checkout/build}")
export XDG_CACHE_HOME=$build/test-cache
unset NLPT_MODELS
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'echo "$0:$LINENO: failed: $BASH_COMMAND" >&2' ERR
set -E
cd "$scratch"

absent() { if "$@"; then return 1; fi; }

# The example exits with 0 only if its program passed its test in the sandbox.
check_example() { [[ $("$1") == *"int main"* ]]; }

check_command() {
  local examples=$1/share/doc/nlpt/examples
  "$1/bin/nlpt" translate "$examples/gcd.txt" --tests "$examples/gcd.tests" --budget 20 -o gcd.cpp 2>log
  grep -q 'passes 3 of 3 tests' log
  [[ $("$1/bin/nlpt" parse - <<<'print x') == "(ROOT "* ]]
  "$1/bin/nlpt" index "$examples/library" -o code.index
  [[ $("$1/bin/nlpt" search code.index 'print the source' --top 1) == *main.cpp:* ]]
  local said
  read -r said < <(exec "$1/bin/nlpt" serve --port 0 2>&1)
  kill $!
  [[ $said == "Serving on "* ]]
  # Nothing may lead back to what the user is free to delete.
  absent grep -rlF -e "$build" -e "$checkout/models" "$1"
}

try_prefix() {
  cmake --install "$build" --prefix first >/dev/null
  local prefix="$scratch/moved here"
  mv first "$prefix"
  check_command "$prefix"
  # The trainer starts, so it has found its LibTorch.
  if [[ -e $build/nlpt-train ]]; then
    [[ $("$prefix/bin/nlpt" train absent.toml 2>&1) == "absent.toml: "* ]]
  fi
  ls "$prefix"/share/{man/man1/nlpt.1,bash-completion/completions/nlpt,zsh/site-functions/_nlpt} \
    "$prefix/share/fish/vendor_completions.d/nlpt.fish"

  cmake -S "$prefix/share/doc/nlpt/examples/library" -B user -G Ninja -DCMAKE_PREFIX_PATH="$prefix"
  cmake --build user
  check_example user/square

  ln -s "$prefix" link # The shell splits pkg-config's words at spaces.
  local flags
  read -ra flags < <(PKG_CONFIG_PATH=$(echo link/lib*/pkgconfig) pkg-config --cflags --libs nlpt)
  (cd link/include && printf '#include <%s>\n' nlpt/*.h) >headers.cpp
  g++ -std=c++17 -pedantic-errors headers.cpp user/CMakeFiles/square.dir/main.cpp.o "${flags[@]}"
}

try_package() {
  cpack --config "$build/CPackConfig.cmake" -B .
  local depends
  depends=$(dpkg-deb --field nlpt_*.deb Depends)
  for wanted in g++ libzip libseccomp; do [[ $depends == *"$wanted"* ]]; done
  [[ $depends != *-dev* ]]
  dpkg-deb --extract nlpt_*.deb root
  check_command root/usr
  ls root/usr/share/{doc/nlpt/copyright,man/man1/nlpt.1.gz,zsh/vendor-completions/_nlpt} \
    root/usr/include/nlpt/nlpt.h
  # A model's header is a text that only a copy of the model holds.
  head -c 1000 "$checkout/models/translator.safetensors" | tail -c 900 >header
  [[ $(grep -rlaFf header root | wc -l) == 1 ]]
  # The trainer is there only if the package can supply its LibTorch.
  [[ ! -e root/usr/bin/nlpt-train || $depends == *libtorch* ]]
}

try_fetch() {
  mkdir parent
  cp "$checkout/examples/library/main.cpp" parent
  cat >parent/CMakeLists.txt <<EOF
cmake_minimum_required(VERSION 3.22)
project(parent LANGUAGES CXX)
add_compile_options(-Wconversion -Werror)
include(FetchContent)
FetchContent_Declare(nlpt GIT_REPOSITORY "file://$checkout" GIT_TAG $(git -C "$checkout" rev-parse HEAD))
FetchContent_MakeAvailable(nlpt)
add_executable(square main.cpp)
target_link_libraries(square PRIVATE nlpt::nlpt)
install(TARGETS square)
add_custom_target(nlpt) # The parent may have any name but nlpt_*.
EOF
  # The library needs none of these packages.
  cmake -S parent -B build -G Ninja -DCMAKE_EXPORT_COMPILE_COMMANDS=ON --no-warn-unused-cli \
    -DCMAKE_DISABLE_FIND_PACKAGE_{CLI11,GTest,PkgConfig,Torch,tomlplusplus}=ON
  grep -qx 'CMAKE_BUILD_TYPE:STRING=' build/CMakeCache.txt
  absent grep -E '"command".* -(O|w|D|f|std).*square.dir' build/compile_commands.json
  cmake --build build
  cmake --install build --prefix installed
  rm -rf build parent
  [[ $(find installed -type f) == installed/bin/square ]]
  check_example installed/bin/square
}

"try_$1"

# Finds what the build needs, and names all that is missing in one message.
option(NLPT_SANDBOX "Compile and run programs in Linux's sandbox" ON)

if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
  message(FATAL_ERROR "g++ ${CMAKE_CXX_COMPILER_VERSION} is too old: nlpt needs 12 or later. "
                      "Name another in CXX, and use a new build folder.")
endif()

set(nlpt_missing "")

# A parent project may have made the target already.
macro(nlpt_need_package debian_package target)
  if(NOT TARGET ${target})
    find_package(${ARGN} QUIET)
  endif()
  if(NOT TARGET ${target})
    list(APPEND nlpt_missing ${debian_package})
  endif()
endmacro()

macro(nlpt_need_library debian_package variable name)
  find_library(${variable} ${name})
  mark_as_advanced(${variable})
  if(NOT ${variable})
    list(APPEND nlpt_missing ${debian_package})
  endif()
endmacro()

find_package(Threads REQUIRED)
nlpt_need_package(libfmt-dev fmt::fmt fmt)
nlpt_need_library(libgumbo-dev GUMBO_LIBRARY gumbo)
nlpt_need_package(libhwy-dev hwy::hwy hwy)
nlpt_need_package(libicu-dev ICU::uc ICU COMPONENTS uc)
nlpt_need_library(libmd4c-dev MD4C_LIBRARY md4c)
nlpt_need_library(libpugixml-dev PUGIXML_LIBRARY pugixml)
if(NLPT_SANDBOX)
  nlpt_need_library(libseccomp-dev SECCOMP_LIBRARY seccomp)
endif()
nlpt_need_library(libxxhash-dev XXHASH_LIBRARY xxhash)
nlpt_need_library(libyaml-cpp-dev YAML_CPP_LIBRARY yaml-cpp)
nlpt_need_library(libzip-dev ZIP_LIBRARY zip)
nlpt_need_package(nlohmann-json3-dev nlohmann_json::nlohmann_json nlohmann_json)

if(PROJECT_IS_TOP_LEVEL)
  nlpt_need_package(libcli11-dev CLI11::CLI11 CLI11)
  nlpt_need_package(libtomlplusplus-dev tomlplusplus::tomlplusplus tomlplusplus)
  nlpt_need_package(zlib1g-dev ZLIB::ZLIB ZLIB)
  # Only headers are used, and conda's package of them has no files for CMake.
  find_path(BEAST_INCLUDE_DIR boost/beast/http/parser.hpp)
  mark_as_advanced(BEAST_INCLUDE_DIR)
  if(NOT BEAST_INCLUDE_DIR)
    list(APPEND nlpt_missing libboost-dev)
  endif()
  # The page's editor. Elsewhere than Debian, name the folder of npm's codemirror@5.
  find_path(CODEMIRROR_DIR lib/codemirror.js PATHS /usr/share/javascript/codemirror
            PATH_SUFFIXES share/javascript/codemirror NO_CMAKE_FIND_ROOT_PATH)
  if(NOT CODEMIRROR_DIR)
    list(APPEND nlpt_missing libjs-codemirror)
  endif()
  if(NLPT_TESTS)
    nlpt_need_package(libbenchmark-dev benchmark::benchmark benchmark)
    nlpt_need_package(libgmock-dev GTest::gmock GTest)
  endif()
endif()

if(nlpt_missing)
  list(JOIN nlpt_missing " " nlpt_missing)
  message(FATAL_ERROR "nlpt needs libraries that CMake cannot find. On Debian:\n"
                      "  apt-get install ${nlpt_missing}\n")
endif()

cmake_minimum_required(VERSION 3.22)
project(starstep VERSION 0.3.0 DESCRIPTION "A visualizer and debugger for A* on grids and graphs" LANGUAGES C CXX)

option(STARSTEP_GUI "Build the window; without it nothing needs OpenGL" ON)
option(STARSTEP_TESTS "Build the tests" ON)
option(STARSTEP_BENCHMARKS "Build the benchmarks, which need Boost.Graph and LEMON" OFF)
option(STARSTEP_FUZZ "Build the fuzzer, which needs Clang" OFF)
option(STARSTEP_WERROR "Treat warnings as errors" OFF)
option(CMAKE_UNITY_BUILD "Compile each folder as one file: quicker from nothing, slower after one edit" ON)
set(STARSTEP_SANITIZE "" CACHE STRING "Sanitizers to build with, as in address,undefined")
set(STARSTEP_CHILD "" CACHE FILEPATH "Another build's starstep_child, for the tests to start in the place of this build's")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

if(STARSTEP_SANITIZE)
  add_compile_options(-fsanitize=${STARSTEP_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -UNDEBUG)
  add_compile_definitions(_GLIBCXX_ASSERTIONS STARSTEP_SANITIZED)
  add_link_options(-fsanitize=${STARSTEP_SANITIZE})
endif()

# Before the warnings, which are for our own code.
if(EMSCRIPTEN)
  include(cmake/wasm.cmake)
  include(third_party/web/dependencies.cmake)
else()
  include(third_party/dependencies.cmake)
endif()

if(MSVC)
  add_compile_options(/W3 /utf-8 $<$<BOOL:${STARSTEP_WERROR}>:/WX>)
else()
  add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                      $<$<BOOL:${STARSTEP_WERROR}>:-Werror>)
endif()

# Precompiled, which halves the time of a first build.
set(common_headers <algorithm> <array> <chrono> <cmath> <functional> <map> <memory>
    <optional> <random> <set> <span> <string> <variant> <vector> <fmt/format.h>)

include(cmake/embed.cmake)
add_subdirectory(src)

if(EMSCRIPTEN)
  add_subdirectory(packaging/web)
else()
  add_subdirectory(packaging)
endif()

if(STARSTEP_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(STARSTEP_FUZZ)
  add_subdirectory(fuzz)
endif()

if(STARSTEP_BENCHMARKS)
  add_subdirectory(benchmarks)
endif()

# A library for each line of layers.txt, of all the sources in that folder and below it.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS layers.txt)
file(STRINGS layers.txt layers REGEX "^[a-z]")
if(NOT STARSTEP_GUI)
  list(FILTER layers EXCLUDE REGEX "^ui:")
endif()
if(EMSCRIPTEN)
  set(host wasm)
else()
  set(host desktop)
endif()
file(GLOB other_hosts RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" platform/*/*.cpp)
list(FILTER other_hosts EXCLUDE REGEX "^platform/${host}/")
# The part of platform/ that needs Dear ImGui and a display is a library of its own.
set(window_sources platform/compat.cpp platform/opengl.cpp platform/${host}/graphics.cpp platform/${host}/window.cpp)
foreach(layer IN LISTS layers)
  string(REGEX MATCHALL "[a-z]+" uses "${layer}")
  list(POP_FRONT uses folder)
  list(TRANSFORM uses PREPEND starstep_)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.cpp")
  list(REMOVE_ITEM sources ${window_sources} ${other_hosts})
  if(NOT sources)
    add_library(starstep_${folder} INTERFACE)
    target_link_libraries(starstep_${folder} INTERFACE ${uses})
    continue()
  endif()
  add_library(starstep_${folder} STATIC ${sources})
  target_link_libraries(starstep_${folder} PUBLIC ${uses})
  if(folder STREQUAL "base")
    target_precompile_headers(starstep_base PRIVATE ${common_headers})
  else()
    target_precompile_headers(starstep_${folder} REUSE_FROM starstep_base)
  endif()
endforeach()

target_include_directories(starstep_base PUBLIC .)
target_compile_definitions(starstep_base PUBLIC STARSTEP_VERSION="${PROJECT_VERSION}")
target_link_libraries(starstep_base PUBLIC fmt::fmt Threads::Threads PRIVATE FastFloat::fast_float)
if(NOT EMSCRIPTEN)
  target_link_libraries(starstep_platform PRIVATE Fontconfig::Fontconfig)
endif()
target_link_libraries(starstep_record PRIVATE third_party::muparser)
target_link_libraries(starstep_io PUBLIC nlohmann_json::nlohmann_json
                                  PRIVATE ICU::uc PNG::PNG JPEG::JPEG ZLIB::ZLIB pugixml::pugixml
                                          third_party::yaml)
target_link_libraries(starstep_figure PRIVATE third_party::cairo Freetype::Freetype GIF::GIF)
target_link_libraries(starstep_cli PRIVATE CLI11::CLI11)

# A library of their own, since a target's generated files wait for all that it links.
add_library(starstep_embedded STATIC)
target_include_directories(starstep_embedded PRIVATE .)
target_link_libraries(starstep_io  PUBLIC starstep_embedded)
embed_files(starstep_embedded embedded_fonts "${ROBOTO_Regular}" "${ROBOTO_Bold}")

file(GLOB watcher CONFIGURE_DEPENDS watch/watcher/*.py)
embed_files(starstep_embedded embedded_watcher ${watcher})

# In the order of the Lessons menu: the lessons, and then two more.
set(examples detour ten-and-fourteen three-searches manhattan wrong-unit ignored-routes ties terrain corners weighted
    reopening no-path landmarks moves-or-cost depth-first both-ends first-meeting jump-points any-angle deepening
    hexagons romania inconsistent tree-search first-steps tutorial-maze)
list(TRANSFORM examples REPLACE ".+" "${PROJECT_SOURCE_DIR}/maps/\\0.starstep")
embed_files(starstep_embedded embedded_maps ${examples})

add_executable(starstep main.cpp)
target_link_libraries(starstep PRIVATE starstep_cli)
if(EMSCRIPTEN)
  link_for_host(starstep -sFILESYSTEM=0)
endif()

if(STARSTEP_GUI)
  add_library(starstep_window STATIC ${window_sources})
  target_link_libraries(starstep_window PUBLIC starstep_platform third_party::imgui)
  if(NOT EMSCRIPTEN)
    target_link_libraries(starstep_window PRIVATE glad::glad glfw)
  endif()
  target_link_libraries(starstep_ui PUBLIC starstep_window)
  target_link_libraries(starstep PRIVATE starstep_ui)
  target_compile_definitions(starstep PRIVATE STARSTEP_GUI)
endif()

# The search and the raster keep -O3. The rest gains nothing from it but build time.
foreach(folder IN ITEMS io analysis check harness watch calls figure workspace cli ui)
  if(TARGET starstep_${folder} AND NOT MSVC)
    target_compile_options(starstep_${folder} PRIVATE $<$<CONFIG:Release>:-O2>)
  endif()
endforeach()

# A fused multiply-add rounds differently, and a layout must be the same on every machine.
if(NOT MSVC)
  target_compile_options(starstep_graph PRIVATE -ffp-contract=off)
endif()

if(EMSCRIPTEN)
  # Little time is spent in these, and the page is to stay small.
  foreach(folder IN ITEMS harness watch calls figure workspace cli ui)
    target_compile_options(starstep_${folder} PRIVATE -Os)
    # The precompiled header is built for speed, and Clang refuses it under another optimization.
    set_target_properties(starstep_${folder} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endforeach()
  # Clang would leave the queues as calls in the search's loop.
  target_compile_options(starstep_search PRIVATE "SHELL:-mllvm -inline-threshold=1500")
endif()

# The tests spend most of their time in these, which under a sanitizer is long.
if(STARSTEP_SANITIZE)
  foreach(folder IN ITEMS space grid record search)
    target_compile_options(starstep_${folder} PRIVATE -O1)
    set_target_properties(starstep_${folder} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  endforeach()
endif()

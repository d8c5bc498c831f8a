# Each folder is a library of all its sources, and may use only those that it names here.
function(add_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_library(starstep_${folder} STATIC ${sources})
  target_include_directories(starstep_${folder} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(starstep_${folder} ${ARGN})
  if(folder STREQUAL "base")
    target_precompile_headers(starstep_base PRIVATE ${common_headers})
  else()
    target_precompile_headers(starstep_${folder} REUSE_FROM starstep_base)
  endif()
endfunction()

add_folder(base PUBLIC fmt::fmt Threads::Threads)
add_folder(grid PUBLIC starstep_base)
add_folder(search PUBLIC starstep_grid PRIVATE third_party::muparser)
add_folder(trace PUBLIC starstep_search)

if(NOT MSVC)
  # The other folders gain nothing from -O3: it only costs build time.
  add_compile_options($<$<CONFIG:Release>:-O2>)
endif()
add_folder(io PUBLIC starstep_trace nlohmann_json::nlohmann_json PRIVATE ICU::uc)
add_folder(analysis PUBLIC starstep_trace)
add_folder(scene PUBLIC starstep_analysis starstep_io)
add_folder(workspace PUBLIC starstep_analysis starstep_io)
add_folder(cli PUBLIC starstep_analysis starstep_io PRIVATE CLI11::CLI11)
target_compile_definitions(starstep_base PUBLIC STARSTEP_VERSION="${PROJECT_VERSION}")

# In the order of the Examples menu.
set(examples detour first-steps tutorial-maze)
list(TRANSFORM examples REPLACE ".+" "${PROJECT_SOURCE_DIR}/maps/\\0.starstep")
embed_files(starstep_io embedded_maps ${examples})

add_executable(starstep main.cpp)
target_link_libraries(starstep PRIVATE starstep_cli)

if(STARSTEP_GUI)
  add_folder(ui PUBLIC starstep_workspace starstep_scene third_party::imgui)
  embed_files(starstep_ui embedded_fonts "${ROBOTO_Regular}" "${ROBOTO_Bold}")
  add_folder(platform PUBLIC starstep_ui PRIVATE glad::glad glfw)
  target_link_libraries(starstep PRIVATE starstep_platform)
  target_compile_definitions(starstep PRIVATE STARSTEP_GUI)
endif()

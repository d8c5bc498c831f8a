# Each folder is a library of all its sources, and may use only those that it names here.
function(add_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS "${folder}/*.cpp")
  add_library(starstep_${folder} STATIC ${sources})
  target_include_directories(starstep_${folder} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
  target_link_libraries(starstep_${folder} ${ARGN})
endfunction()

add_folder(base PUBLIC fmt::fmt Threads::Threads)
add_folder(grid PUBLIC starstep_base)
add_folder(search PUBLIC starstep_grid PRIVATE third_party::muparser)
add_folder(trace PUBLIC starstep_search)
add_folder(io PUBLIC starstep_trace nlohmann_json::nlohmann_json PRIVATE ICU::uc)
add_folder(cli PUBLIC starstep_io PRIVATE CLI11::CLI11)
target_compile_definitions(starstep_base PUBLIC STARSTEP_VERSION="${PROJECT_VERSION}")

# In the order of the Examples menu.
set(examples detour first-steps tutorial-maze)
list(TRANSFORM examples REPLACE ".+" "${PROJECT_SOURCE_DIR}/maps/\\0.starstep")
embed_files(starstep_io embedded_maps ${examples})

add_executable(starstep main.cpp)
target_link_libraries(starstep PRIVATE starstep_cli)

# Outside the test suite: scripts/benchmark builds and runs these. docs/performance.md has their results.
find_path(BOOST_INCLUDE_DIR boost/graph/astar_search.hpp REQUIRED)
add_executable(benchmark_search search.cpp boost_astar.cpp)
target_include_directories(benchmark_search SYSTEM PRIVATE "${BOOST_INCLUDE_DIR}")
target_link_libraries(benchmark_search PRIVATE starstep_analysis starstep_io CLI11::CLI11)

find_path(LEMON_INCLUDE_DIR lemon/dijkstra.h REQUIRED)
add_executable(benchmark_roads roads.cpp library_dijkstra.cpp)
target_include_directories(benchmark_roads SYSTEM PRIVATE "${BOOST_INCLUDE_DIR}" "${LEMON_INCLUDE_DIR}")
target_link_libraries(benchmark_roads PRIVATE starstep_analysis starstep_io CLI11::CLI11)
# LEMON calls members of std::allocator that C++20 has removed.
set_source_files_properties(library_dijkstra.cpp PROPERTIES COMPILE_OPTIONS -std=c++17 SKIP_UNITY_BUILD_INCLUSION ON)

add_executable(benchmark_flood flood.cpp)
target_link_libraries(benchmark_flood PRIVATE starstep_analysis)

add_executable(benchmark_grids grids.cpp)
target_link_libraries(benchmark_grids PRIVATE starstep_analysis)

add_executable(benchmark_queries queries.cpp)
target_link_libraries(benchmark_queries PRIVATE starstep_analysis)

add_executable(benchmark_check check.cpp)
target_link_libraries(benchmark_check PRIVATE starstep_check starstep_io)

add_executable(benchmark_harness harness.cpp)
target_link_libraries(benchmark_harness PRIVATE starstep_harness)

add_executable(benchmark_debug debug.cpp)
target_link_libraries(benchmark_debug PRIVATE starstep_io)
target_compile_definitions(benchmark_debug PRIVATE STARSTEP_PROGRAM="$<TARGET_FILE:starstep>"
                                                   STARSTEP_WATCHED="${CMAKE_CURRENT_SOURCE_DIR}/heap_search.py")
add_dependencies(benchmark_debug starstep)

if(STARSTEP_GUI)
  add_executable(benchmark_frames frames.cpp)
  target_link_libraries(benchmark_frames PRIVATE starstep_ui)
endif()

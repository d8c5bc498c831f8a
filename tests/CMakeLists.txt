# One program holds the doctest cases, in folders that mirror src/. CTest runs it once for each folder.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" */*_test.cpp)
list(TRANSFORM folders REPLACE "/.*" "")
list(REMOVE_DUPLICATES folders)
if(NOT STARSTEP_GUI)
  list(REMOVE_ITEM folders ui)
endif()
# These are slow under TSan, and start no threads that the tests of cli do not start too.
if(STARSTEP_SANITIZE STREQUAL "thread")
  list(REMOVE_ITEM folders grid record search check harness watch calls)
endif()
# These start Python.
if(EMSCRIPTEN)
  list(REMOVE_ITEM folders watch calls)
endif()
set(patterns ${folders} support)
list(TRANSFORM patterns APPEND "/*.cpp")
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
list(FILTER sources EXCLUDE REGEX "/harness/child/")

if(EMSCRIPTEN)
  # These are about the desktop's threads and memory.
  list(FILTER sources EXCLUDE REGEX "/(job|memory)_test")
endif()
# The tests' own A* runs on thousands of maps, so it is optimized although the tests are not.
add_library(starstep_own_astar STATIC check/program.cpp harness/graph_program.cpp support/oracle.cpp)
target_include_directories(starstep_own_astar PUBLIC .)
target_link_libraries(starstep_own_astar PUBLIC starstep_document)
list(FILTER sources EXCLUDE REGEX "/(check/program|harness/graph_program|support/oracle)\\.cpp$")

add_executable(starstep_tests ${sources})
target_link_libraries(starstep_tests PRIVATE starstep_own_astar)
target_include_directories(starstep_tests PRIVATE .)
target_compile_definitions(starstep_tests PRIVATE STARSTEP_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples"
                                                  DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
target_link_libraries(starstep_tests PRIVATE doctest::doctest CLI11::CLI11 starstep_cli starstep_scene starstep_workspace
                                             $<TARGET_NAME_IF_EXISTS:starstep_ui>)
target_precompile_headers(starstep_tests PRIVATE ${common_headers} <filesystem> <nlohmann/json.hpp>)
if(NOT MSVC)
  # Optimizing the tests costs more time than it saves.
  target_compile_options(starstep_tests PRIVATE -O0)
endif()

if(EMSCRIPTEN)
  link_for_host(starstep_tests -sNODERAWFS -O1)
  add_dependencies(starstep_tests web)
  set(run_tests node "${CMAKE_CURRENT_SOURCE_DIR}/web/unit.js" $<TARGET_FILE:starstep_tests>)
  set(program "${PROJECT_BINARY_DIR}/package/node/starstep.js")
  set(STARSTEP_CHILD "${PROJECT_SOURCE_DIR}/build/starstep_child")
else()
  add_dependencies(starstep_tests starstep)
  set(run_tests starstep_tests)
  set(program $<TARGET_FILE:starstep>)
endif()

# The program that starstep test is tried on. It is started thousands of times, so a slow build may borrow another's.
set(child "${STARSTEP_CHILD}")
if(NOT child)
  add_executable(starstep_child harness/child/main.cpp)
  target_link_libraries(starstep_child PRIVATE starstep_own_astar)
  add_dependencies(starstep_tests starstep_child)
  set(child $<TARGET_FILE:starstep_child>)
endif()
target_compile_definitions(starstep_tests PRIVATE STARSTEP_PROGRAM="${program}" STARSTEP_CHILD="${child}")

# Where the build joins files into one, it does so by folder.
set_target_properties(starstep_tests PROPERTIES UNITY_BUILD_MODE GROUP)

foreach(folder IN LISTS folders)
  file(GLOB_RECURSE group "${folder}/*.cpp")
  set_source_files_properties(${group} PROPERTIES UNITY_GROUP ${folder})
  add_test(NAME ${folder} COMMAND ${run_tests} "--source-file=*tests/${folder}/*")
  set_tests_properties(${folder} PROPERTIES FAIL_REGULAR_EXPRESSION "test cases: +0 ")
endforeach()

add_test(NAME starters COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/harness/starters.sh" ${program})
set_tests_properties(starters PROPERTIES SKIP_RETURN_CODE 77)

if(NOT EMSCRIPTEN)
  add_test(NAME all-cases-run COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/support/all_cases_run.sh"
                                      $<TARGET_FILE:starstep_tests>)
  set_tests_properties(all-cases-run PROPERTIES SKIP_RETURN_CODE 77)
  add_test(NAME manual-references COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/manual/references.sh" ${program})
endif()

if(NOT EMSCRIPTEN AND NOT STARSTEP_SANITIZE)
  add_test(NAME manual-commands COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/manual/commands.sh" ${program})
  # It takes long, so it starts first and does not end up alone on one core.
  set_tests_properties(manual-commands PROPERTIES COST 100)
  add_test(NAME program-shapes COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/watch/shapes.py" ${program} 108)
  add_test(NAME call-forms COMMAND python3 "${CMAKE_CURRENT_SOURCE_DIR}/calls/forms.py" ${program} 60)
endif()

# CTest ignores the exit status of a test that has an expression to match, so the status is printed.
add_test(NAME no-display COMMAND "${CMAKE_COMMAND}" -E env --unset=DISPLAY --unset=WAYLAND_DISPLAY
                                 --unset=XDG_RUNTIME_DIR sh -c [["$0" samples/first-steps.txt && echo "status 0"]]
                                 ${program}
         WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
set_tests_properties(no-display PROPERTIES PASS_REGULAR_EXPRESSION "solving the map here instead.*cost 68.*status 0"
                                           DISABLED $<NOT:$<PLATFORM_ID:Linux>>)

if(STARSTEP_GUI AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  set(on_a_display xvfb-run --auto-servernum "--server-args=-screen 0 1440x900x24")
  add_test(NAME window COMMAND ${on_a_display} "${CMAKE_CURRENT_SOURCE_DIR}/window/paint_step_save.sh"
                               $<TARGET_FILE:starstep>)
  add_executable(starstep_tour window/tour.cpp)
  target_link_libraries(starstep_tour PRIVATE starstep_ui glad::glad)
  target_compile_definitions(starstep_tour PRIVATE STARSTEP_SAMPLES="${CMAKE_CURRENT_SOURCE_DIR}/samples")
  target_compile_options(starstep_tour PRIVATE -O0)
  add_test(NAME window-tour COMMAND ${on_a_display} $<TARGET_FILE:starstep_tour>)
  # Two servers that start at once may pick the same display.
  set_tests_properties(window window-tour PROPERTIES RESOURCE_LOCK display)
  # Mesa keeps memory until the process ends, and its threads wait for each other in ways that TSan cannot see.
  set_tests_properties(window window-tour PROPERTIES ENVIRONMENT "ASAN_OPTIONS=detect_leaks=0;TSAN_OPTIONS=report_bugs=0")
endif()

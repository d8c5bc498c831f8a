add_executable(starstep_fuzz readers.cpp)
target_link_libraries(starstep_fuzz PRIVATE starstep_io starstep_check)
target_link_options(starstep_fuzz PRIVATE -fsanitize=fuzzer)

add_executable(starstep_fuzz_tapes tapes.cpp)
target_link_libraries(starstep_fuzz_tapes PRIVATE starstep_watch)
target_link_options(starstep_fuzz_tapes PRIVATE -fsanitize=fuzzer)

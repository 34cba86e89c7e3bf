# For scripts/fuzz.
foreach(target IN ITEMS readers replies)
    add_executable(fuzz_${target} EXCLUDE_FROM_ALL ${target}.cpp)
    target_link_libraries(fuzz_${target} PRIVATE ennichi_scores ennichi_stage)
    target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
endforeach()
add_dependencies(fuzz_replies ennichi_assets)

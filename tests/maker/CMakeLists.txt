ennichi_add_game(unruly FOLDER "${CMAKE_CURRENT_SOURCE_DIR}/unruly" OUTPUT "${PROJECT_BINARY_DIR}/kit-games")

add_executable(kit_tests rules_test.cpp solo_test.cpp)
target_link_libraries(kit_tests PRIVATE test_support ennichi_maker)
target_compile_options(kit_tests PRIVATE -O0)
add_dependencies(kit_tests ennichi-kit unruly ${ennichi_games})
add_test(NAME kit_rules COMMAND kit_tests --source-file=*/rules_test.cpp)
add_test(NAME kit_solo COMMAND kit_tests --source-file=*/solo_test.cpp)
add_test(NAME kit_jam COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/jam.sh" "${PROJECT_BINARY_DIR}")

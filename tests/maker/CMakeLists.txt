ennichi_add_game(unruly FOLDER "${CMAKE_CURRENT_SOURCE_DIR}/unruly" OUTPUT "${PROJECT_BINARY_DIR}/maker-games")

add_executable(maker_tests rules_test.cpp solo_test.cpp)
target_link_libraries(maker_tests PRIVATE test_support ennichi_maker)
target_compile_options(maker_tests PRIVATE -O0)
add_dependencies(maker_tests ennichi-kit unruly ${ennichi_games})
add_test(NAME maker_rules COMMAND maker_tests --source-file=*/rules_test.cpp)
add_test(NAME maker_solo COMMAND maker_tests --source-file=*/solo_test.cpp)
add_test(NAME maker_jam COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/jam.sh" "${PROJECT_BINARY_DIR}")

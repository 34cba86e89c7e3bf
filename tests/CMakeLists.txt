find_package(doctest REQUIRED)

add_library(test_support STATIC support/main.cpp support/games.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC doctest::doctest ennichi_catalogue)
target_compile_definitions(test_support PUBLIC ENNICHI_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# Small games for the tests to play, most of them broken on purpose.
ennichi_add_games("${CMAKE_CURRENT_SOURCE_DIR}/games" "${PROJECT_BINARY_DIR}/test-games" test_games)

# A game's own tests link its code, so that they can look inside it.
foreach(game IN LISTS ennichi_games)
    file(GLOB sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/games/${game}/tests/*_test.cpp")
    if(sources)
        add_executable(${game}_tests ${sources})
        target_link_libraries(${game}_tests PRIVATE ${game}_code test_support)
        add_dependencies(${game}_tests ${game})
        add_test(NAME ${game} COMMAND ${game}_tests)
    endif()
endforeach()

file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(host_tests ${sources})
target_link_libraries(host_tests PRIVATE test_support ennichi_host ennichi_tools)
target_compile_options(host_tests PRIVATE -O0)  # It builds in half the time, and the work is in the libraries.
add_dependencies(host_tests ennichi ${ennichi_games} ${test_games})
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    add_test(NAME ${name} COMMAND host_tests "--source-file=*/${name}.cpp")
endforeach()

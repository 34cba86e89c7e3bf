find_package(doctest REQUIRED)
pkg_check_modules(ebur128 REQUIRED IMPORTED_TARGET libebur128)

add_library(test_support STATIC support/main.cpp support/games.cpp)
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC doctest::doctest ennichi_scores)
target_compile_definitions(test_support PUBLIC ENNICHI_SOURCE_DIR="${PROJECT_SOURCE_DIR}" DOCTEST_CONFIG_SUPER_FAST_ASSERTS)

# Small games for the tests to play, most of them broken on purpose.
ennichi_add_games("${CMAKE_CURRENT_SOURCE_DIR}/games" "${PROJECT_BINARY_DIR}/test-games" test_games)
# These crash and hang, so they are kept out of the Rushes that the others are played in.
ennichi_add_games("${CMAKE_CURRENT_SOURCE_DIR}/faulty" "${PROJECT_BINARY_DIR}/faulty-games" faulty_games)
foreach(game IN LISTS faulty_games)
    target_compile_options(${game}_code PRIVATE -fno-sanitize=all)  # They must fail as they would for a player.
endforeach()
add_dependencies(test_support ennichi-runner)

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
add_executable(host_tests ${sources} support/proofreader.cpp support/visitor.cpp)
target_link_libraries(host_tests PRIVATE test_support ennichi_host ennichi_maker ennichi_tools PkgConfig::ebur128 PkgConfig::pixman)
target_compile_options(host_tests PRIVATE -Og)  # It builds in half the time, and the work is in the libraries.
add_dependencies(host_tests ennichi_assets ${ennichi_games} ${test_games} ${faulty_games})
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    set(display)
    if(name STREQUAL "opengl_test" AND NOT WIN32)
        set(display xvfb-run -a -s "-screen 0 1280x720x24")
    endif()
    add_test(NAME ${name} COMMAND ${display} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:host_tests>
        "--source-file=*/${name}.cpp")
    set_tests_properties(${name} PROPERTIES LABELS host)
endforeach()

# These need no screen or sound, so scripts/test-compilers runs them under other compilers and the sanitizers too.
add_executable(portable_tests portable/contract_test.cpp)
target_link_libraries(portable_tests PRIVATE test_support)
add_dependencies(portable_tests ${ennichi_games} ${test_games})
add_test(NAME contract COMMAND portable_tests)

add_test(NAME command_line COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/command_line.sh" "${PROJECT_BINARY_DIR}")
add_test(NAME real_window COMMAND xvfb-run -a -s "-screen 0 1280x800x24" "${CMAKE_CURRENT_SOURCE_DIR}/real_window.sh" "${PROJECT_BINARY_DIR}")
set_tests_properties(real_window PROPERTIES RUN_SERIAL ON TIMEOUT 180)
set_tests_properties(command_line real_window PROPERTIES LABELS script)

add_subdirectory(booth)
add_subdirectory(maker)
if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_subdirectory(fuzz)
endif()

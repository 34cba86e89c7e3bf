cmake_minimum_required(VERSION 3.22)
project(Ennichi VERSION 0.1.0 LANGUAGES CXX)

option(ENNICHI_TESTS "Build the tests" OFF)
option(ENNICHI_STRICT "Treat warnings as errors" OFF)
option(ENNICHI_UNITY "Compile sources in batches. A first build takes half the time, and a small change longer." ON)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
string(REPLACE "-O3" "-O2 -ftree-vectorize" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    add_compile_options(-Wno-restrict)  # g++ 12 wrongly warns of `"text" + std::string`.
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    add_compile_options(-Wno-subobject-linkage)  # It takes a source in a batch for a header.
endif()
if(NOT PROJECT_IS_TOP_LEVEL)
    add_compile_options(-O2)  # A game's project is built for a debugger, but its frames are still painted here.
endif()
if(ENNICHI_STRICT)
    add_compile_options(-Werror)
endif()

if("${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_DEBUG}" MATCHES "-fsanitize")
    set(ENNICHI_SANITIZED ON)
endif()

set(CMAKE_UNITY_BUILD ${ENNICHI_UNITY})
set(CMAKE_UNITY_BUILD_BATCH_SIZE 20)

include(cmake/Dependencies.cmake)
include(cmake/EnnichiGame.cmake)
add_subdirectory(core)
add_subdirectory(src)
include(cmake/Sdk.cmake)
if(NOT PROJECT_IS_TOP_LEVEL)
    return()  # A game's project has fetched this for the SDK and the maker's programs.
endif()

# Builds every game under `parent` into `output`, and lists them in the variable `names`.
function(ennichi_add_games parent output names)
    file(GLOB manifests CONFIGURE_DEPENDS "${parent}/*/game.json" "${parent}/*/*/game.json")
    foreach(manifest IN LISTS manifests)
        cmake_path(GET manifest PARENT_PATH folder)
        cmake_path(GET folder FILENAME game)
        if(APPLE AND game STREQUAL "can-topple")
            continue()  # It needs Box2D; see cmake/SdkLibraries.cmake.
        endif()
        ennichi_add_game(${game} FOLDER "${folder}" OUTPUT "${output}")
        list(APPEND found ${game})
    endforeach()
    set(${names} ${found} PARENT_SCOPE)
endfunction()

ennichi_add_games("${PROJECT_SOURCE_DIR}/games" "${PROJECT_BINARY_DIR}/games" ennichi_games)
if(MINGW)  # For the size of the zip.
    add_library(quiet_terminate OBJECT packaging/windows/quiet_terminate.cpp)
    foreach(game IN LISTS ennichi_games)
        target_link_libraries(${game} PRIVATE quiet_terminate)
    endforeach()
endif()
# The benchmark's scenes are ordinary games, kept out of the menu.
ennichi_add_games("${PROJECT_SOURCE_DIR}/tests/bench" "${PROJECT_BINARY_DIR}/bench" ennichi_bench_games)
# swarm-storm takes all of Swarm but the first, and the second's short names must not reach the others.
set_source_files_properties(games/swarm/swarm.cpp games/swarm/src/formations.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_subdirectory(tests/bench/swarm-storm)

find_package(X11 QUIET)
if(X11_Xdamage_FOUND AND X11_XTest_FOUND)
    add_executable(probe EXCLUDE_FROM_ALL tests/bench/probe.cpp)
    target_link_libraries(probe PRIVATE X11::X11 X11::Xdamage X11::Xtst)
endif()

# All that a player needs, and no tests.
add_custom_target(playable)
add_dependencies(playable ennichi ennichi-workshop ${ennichi_games} ${ennichi_bench_games})

include(cmake/Install.cmake)
add_subdirectory(packaging)

if(ENNICHI_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()

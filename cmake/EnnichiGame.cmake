set(ENNICHI_BAKE ennichi-bake CACHE STRING "What bakes pictures; when building for another system, a program of this one")

# ennichi_bake(TARGET FROM TO [SDK])
# Keeps a baked copy of a folder or, given the SDK's sources, of a game. The program finds out what has changed.
function(ennichi_bake target)
    add_custom_target(${target} COMMAND "${ENNICHI_BAKE}" ${ARGN} COMMENT "Baking ${target}" VERBATIM)
endfunction()

# ennichi_add_game(NAME [FOLDER dir] [OUTPUT dir])
# Builds the game in FOLDER (this one, if left out) into OUTPUT/NAME (games/NAME in the build). The game is every .cpp
# at the top of its folder and in src/. The target NAME_code holds their objects, for tests to link.
function(ennichi_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;OUTPUT" "")
    if(NOT arg_FOLDER)
        set(arg_FOLDER "${CMAKE_CURRENT_SOURCE_DIR}")
    endif()
    if(NOT arg_OUTPUT)
        set(arg_OUTPUT "${CMAKE_BINARY_DIR}/games")
    endif()
    set(output "${arg_OUTPUT}/${name}")
    string(REPLACE "[" "[[]" pattern "${arg_FOLDER}")
    file(GLOB sources CONFIGURE_DEPENDS "${pattern}/*.[ch]pp")
    file(GLOB_RECURSE deeper CONFIGURE_DEPENDS "${pattern}/src/*.[ch]pp")
    list(APPEND sources ${deeper})
    list(FILTER sources EXCLUDE REGEX "/\\.[^/]*$")

    add_library(${name}_code OBJECT ${sources})
    target_link_libraries(${name}_code PUBLIC ennichi::portable)
    target_include_directories(${name}_code PUBLIC "${arg_FOLDER}" "${arg_FOLDER}/src"
        PRIVATE "$<TARGET_PROPERTY:ennichi::portable,ENNICHI_FENCE>")
    set_target_properties(${name}_code PROPERTIES
        POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

    add_library(${name} MODULE)
    target_link_libraries(${name} PRIVATE ${name}_code)
    target_link_options(${name} PRIVATE "$<TARGET_PROPERTY:ennichi::portable,ENNICHI_MODULE_LINK_FLAGS>")
    set_target_properties(${name} PROPERTIES
        PREFIX "" OUTPUT_NAME game LIBRARY_OUTPUT_DIRECTORY "$<1:${output}>" SKIP_BUILD_RPATH ON)

    ennichi_bake(${name}_files "${arg_FOLDER}" "${output}" "$<TARGET_PROPERTY:ennichi::core,SOURCE_DIR>")
    add_dependencies(${name} ${name}_files)
endfunction()

# ennichi_game_project()
# All that a game's own project needs: the game in this folder, a program for each tests/*_test.cpp, and the targets
# play, check and pack. A test includes the sources that it tries.
function(ennichi_game_project)
    set(folder "${CMAKE_CURRENT_SOURCE_DIR}")
    set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
    ennichi_add_game(game)

    file(GLOB tests CONFIGURE_DEPENDS "${folder}/tests/*_test.cpp")
    foreach(source IN LISTS tests)
        cmake_path(GET source STEM name)
        add_executable(${name} "${source}")
        target_link_libraries(${name} PRIVATE ennichi::portable)
        target_include_directories(${name} PRIVATE "${folder}" "${folder}/src")
        add_test(NAME ${name} COMMAND ${name})
    endforeach()

    add_custom_target(play COMMAND ennichi-solo "${folder}" --watch USES_TERMINAL VERBATIM)
    add_custom_target(check COMMAND ennichi-kit check "${folder}" USES_TERMINAL VERBATIM)
    add_custom_target(pack COMMAND ennichi-kit pack "${folder}" -o "${folder}/${PROJECT_NAME}.zip" USES_TERMINAL VERBATIM)
endfunction()

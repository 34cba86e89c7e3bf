set(ENNICHI_BAKE ennichi-bake CACHE STRING "What bakes pictures; when building for another system, a program of this one")

# ennichi_copy_files(TARGET FROM dir TO dir GLOB pattern... [UNBAKED])
# Keeps a copy of files in the build, and bakes the SVGs among them.
function(ennichi_copy_files target)
    cmake_parse_arguments(PARSE_ARGV 1 arg "UNBAKED" "FROM;TO" "GLOB;ALSO")
    list(TRANSFORM arg_GLOB PREPEND "${arg_FROM}/")
    file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${arg_FROM}" ${arg_GLOB})
    list(FILTER files EXCLUDE REGEX "(^|/)\\.")  # Editors and macOS leave hidden files about.
    set(outputs)
    foreach(file IN LISTS files arg_ALSO)
        set(from "${arg_FROM}/${file}")
        set(to "${arg_TO}/${file}")
        set(bake)
        if(file MATCHES "\\.svg$" AND NOT arg_UNBAKED)
            set(bake COMMAND "${ENNICHI_BAKE}" "${from}" "${to}.qoi")
        endif()
        add_custom_command(OUTPUT "${to}" COMMAND "${CMAKE_COMMAND}" -E copy "${from}" "${to}" ${bake}
            DEPENDS "${from}" COMMENT "Copying ${file}" VERBATIM)
        list(APPEND outputs "${to}")
    endforeach()

    # A file that has left the source must leave the build too, or the game works only here.
    get_property(before CACHE ${target}_files PROPERTY VALUE)
    foreach(file IN LISTS before)
        if(NOT file IN_LIST outputs)
            file(REMOVE "${file}" "${file}.qoi")
        endif()
    endforeach()
    set(${target}_files "${outputs}" CACHE INTERNAL "")
    add_custom_target(${target} DEPENDS ${outputs})
endfunction()

# ennichi_add_game(NAME [FOLDER dir] [OUTPUT dir] [SANITIZE list])
# Builds the game in FOLDER (this one, if left out) into OUTPUT/NAME (games/NAME in the build). The game is every .cpp
# at the top of its folder and in src/. The target NAME_code holds their objects, for tests to link. With SANITIZE, whoever
# loads it must have loaded those sanitizers first.
function(ennichi_add_game name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "FOLDER;OUTPUT;SANITIZE" "")
    if(NOT arg_FOLDER)
        set(arg_FOLDER "${CMAKE_CURRENT_SOURCE_DIR}")
    endif()
    if(NOT arg_OUTPUT)
        set(arg_OUTPUT "${CMAKE_BINARY_DIR}/games")
    endif()
    set(output "${arg_OUTPUT}/${name}")
    file(GLOB sources CONFIGURE_DEPENDS "${arg_FOLDER}/*.[ch]pp")
    file(GLOB_RECURSE deeper CONFIGURE_DEPENDS "${arg_FOLDER}/src/*.[ch]pp")
    list(APPEND sources ${deeper})
    list(FILTER sources EXCLUDE REGEX "/\\.[^/]*$")

    # Headers that stand in front of SDL's, which the compiler would otherwise find by itself.
    set(fence "${CMAKE_BINARY_DIR}/ennichi-fence")
    foreach(header SDL.h SDL2/SDL.h)
        file(CONFIGURE OUTPUT "${fence}/${header}" CONTENT "#error A game cannot use SDL: use Input, Canvas and Context.\n")
    endforeach()

    add_library(${name}_code OBJECT ${sources})
    target_link_libraries(${name}_code PUBLIC ennichi::portable $<TARGET_NAME_IF_EXISTS:nlohmann_json::nlohmann_json>)
    target_include_directories(${name}_code PUBLIC "${arg_FOLDER}" "${arg_FOLDER}/src" PRIVATE "${fence}")
    set_target_properties(${name}_code PROPERTIES
        POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)

    add_library(${name} MODULE)
    target_link_libraries(${name} PRIVATE ${name}_code)
    set_target_properties(${name} PROPERTIES PREFIX "" OUTPUT_NAME game LIBRARY_OUTPUT_DIRECTORY "$<1:${output}>")
    if(arg_SANITIZE)
        target_compile_options(${name}_code PRIVATE -fsanitize=${arg_SANITIZE})
        target_link_options(${name} PRIVATE -fsanitize=${arg_SANITIZE} $<$<CXX_COMPILER_ID:Clang>:-shared-libsan>)
    endif()
    if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_DEBUG}" MATCHES "-fsanitize")
        target_link_options(${name} PRIVATE LINKER:--no-undefined)
    endif()
    add_custom_command(TARGET ${name} POST_BUILD
        COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${sources}" "-DSDK=$<TARGET_PROPERTY:ennichi::core,SOURCE_DIR>"
            "-DOUTPUT=${output}/fingerprint"
            -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/Fingerprint.cmake"
        VERBATIM)

    # Credits and licences go wherever the game goes.
    set(folders "assets/*" "courses/*" "proofs/*")
    set(files game.json)
    file(GLOB names CONFIGURE_DEPENDS RELATIVE "${arg_FOLDER}" "${arg_FOLDER}/[CcLlNn][IiOoRr]*")
    foreach(notice IN LISTS names)
        string(TOLOWER "${notice}" small)
        if(NOT small MATCHES "^(licen|credit|copying|notice)" OR small MATCHES "\\.[ch]pp$")
            continue()
        elseif(IS_DIRECTORY "${arg_FOLDER}/${notice}")
            list(APPEND folders "${notice}/*")
        else()
            list(APPEND files "${notice}")
        endif()
    endforeach()
    ennichi_copy_files(${name}_files FROM "${arg_FOLDER}" TO "${output}" GLOB ${folders} ALSO ${files})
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

# Each folder is a library. It can include only its own headers, and those of the libraries that it links.

# Gives the library FOLDER a directory that holds its own headers and no others. They only forward to the real ones.
function(ennichi_expose_headers folder)
    set(exposed "${CMAKE_CURRENT_BINARY_DIR}/headers/${folder}")
    file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.hpp")
    foreach(header IN LISTS headers)
        file(CONFIGURE OUTPUT "${exposed}/${header}" CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${header}\"\n" @ONLY)
    endforeach()
    target_include_directories(ennichi_${folder} PUBLIC "${exposed}")
endfunction()

# ennichi_add_library(FOLDER [LINKS library...] [PRIVATE_LINKS library...] [EXCEPT pattern])
# Makes the library ennichi_FOLDER of every source under FOLDER, but for a main.cpp and those that match EXCEPT.
function(ennichi_add_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCEPT" "LINKS;PRIVATE_LINKS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" "${folder}/*.cpp")
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(arg_EXCEPT)
        list(FILTER sources EXCLUDE REGEX "${arg_EXCEPT}")
    endif()
    add_library(ennichi_${folder} STATIC ${sources})
    target_link_libraries(ennichi_${folder} PUBLIC ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})
    ennichi_expose_headers(${folder})
endfunction()

# ennichi_add_program(NAME MAIN library...)
# The command-line library is slow to optimise, and runs once. But -O0 would slow the whole program, since the linker
# takes the standard library's templates from the first file that has them.
function(ennichi_add_program name main)
    add_executable(${name} ${main})
    target_link_libraries(${name} PRIVATE ${ARGN} CLI11::CLI11)
    target_compile_options(${name} PRIVATE -Os)
    add_dependencies(${name} ennichi_assets)
endfunction()

ennichi_add_library(system LINKS fmt::fmt nlohmann_json::nlohmann_json Threads::Threads
    PRIVATE_LINKS SDL2::SDL2 PkgConfig::utf8proc ${CMAKE_DL_LIBS})
ennichi_add_library(sound LINKS ennichi_system SDL2::SDL2 PRIVATE_LINKS PkgConfig::sndfile PkgConfig::samplerate)
ennichi_add_library(graphics EXCEPT "/svg/" LINKS ennichi::core ennichi_system SDL2::SDL2 PRIVATE_LINKS
    SDL2_image::SDL2_image SDL2_ttf::SDL2_ttf Freetype::Freetype PkgConfig::pixman PkgConfig::exif)
ennichi_add_library(records LINKS ennichi::core ennichi_system)
ennichi_add_library(baking LINKS ennichi_graphics ennichi_records ennichi_sound)
ennichi_add_library(catalogue LINKS ennichi_records)
ennichi_add_library(runner EXCEPT "/child/" LINKS ennichi_catalogue PRIVATE_LINKS pugixml::pugixml)
ennichi_add_library(match LINKS ennichi_catalogue)
ennichi_add_library(scores LINKS ennichi_match ennichi_runner)
ennichi_add_library(input LINKS ennichi_catalogue ennichi_graphics)
ennichi_add_library(settings LINKS ennichi_input)
ennichi_add_library(stage LINKS ennichi_input ennichi_runner ennichi_sound)
ennichi_add_library(ui LINKS ennichi_stage)
ennichi_add_library(maker LINKS ennichi_baking ennichi_scores ennichi_settings ennichi_ui PkgConfig::libzip)

target_compile_definitions(ennichi_system
    PUBLIC ENNICHI_VERSION="${PROJECT_VERSION}" ENNICHI_MODULE_FILE="game${CMAKE_SHARED_MODULE_SUFFIX}")
# ennichi-runner and ennichi-svg must not load SDL. So what calls it is kept out of the batch that they take from system,
# and what they take from the others is kept out of those batches.
set_source_files_properties(system/focus.cpp system/places.cpp system/process.cpp
    runner/draw_list.cpp runner/messages.cpp runner/protocol.cpp graphics/image.cpp graphics/orientation.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_include_directories(ennichi_graphics SYSTEM PRIVATE "${QOI_INCLUDE_DIR}")
target_compile_options(ennichi_maker PRIVATE -Os)  # Four programs hold it, and its time goes to the compiler and the game.
if(ENNICHI_SANITIZED)
    target_compile_definitions(ennichi_runner PRIVATE ENNICHI_SANITIZED)
endif()
if(WIN32)
    # Every program has the icon, and the manifest that makes its arguments UTF-8. So it needs no `main` of SDL's.
    target_sources(ennichi_system INTERFACE
        "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${PROJECT_SOURCE_DIR}/packaging/windows/ennichi.rc>")
    target_compile_definitions(ennichi_system INTERFACE SDL_MAIN_HANDLED)
    target_compile_definitions(ennichi_system PRIVATE UTF8PROC_STATIC)
endif()

file(GLOB runner_sources CONFIGURE_DEPENDS runner/child/*.cpp)
add_executable(ennichi-runner ${runner_sources})
target_link_libraries(ennichi-runner PRIVATE ennichi_runner)

add_executable(ennichi-svg graphics/svg/gaps.cpp graphics/svg/main.cpp graphics/svg/mend.cpp)
target_link_libraries(ennichi-svg PRIVATE ennichi_graphics PkgConfig::rsvg)

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(ennichi_sound INTERFACE LINKER:--undefined=pa_context_get_server_info)  # sound/pulse_guard.cpp
    # They call nothing in SDL, and must not spend 15 ms on loading that.
    target_link_options(ennichi-runner PRIVATE LINKER:--as-needed)
    target_link_options(ennichi-svg PRIVATE LINKER:--as-needed)
    # A game's Box2D is the one in the SDK, or beside a bundle's runner. Only the older kind of path is searched for it.
    target_link_libraries(ennichi-runner PRIVATE ennichi_maths)
    target_link_options(ennichi-runner PRIVATE LINKER:--disable-new-dtags)
    foreach(name sinf cosf sincosf atan2f expf)
        target_link_options(ennichi-runner PRIVATE LINKER:--export-dynamic-symbol=${name})
    endforeach()
    set_target_properties(ennichi-runner PROPERTIES INSTALL_RPATH "$ORIGIN/sdk/lib;$ORIGIN" BUILD_WITH_INSTALL_RPATH ON)
endif()

add_executable(ennichi-bake baking/main.cpp)
target_link_libraries(ennichi-bake PRIVATE ennichi_baking)
add_dependencies(ennichi-bake ennichi-svg)

set(assets "${PROJECT_BINARY_DIR}/assets")
ennichi_bake(ennichi_assets "${PROJECT_SOURCE_DIR}/assets" "${assets}")
configure_file("${ENNICHI_FONT}" "${assets}/font/house.otf" COPYONLY)
configure_file("${ENNICHI_FALLBACK_FONT}" "${assets}/font/fallback.ttf" COPYONLY)
if(ENNICHI_FONT_LICENCE AND ENNICHI_FALLBACK_FONT_LICENCE)
    configure_file("${ENNICHI_FONT_LICENCE}" "${assets}/font/house-licence.txt" COPYONLY)
    configure_file("${ENNICHI_FALLBACK_FONT_LICENCE}" "${assets}/font/fallback-licence.txt" COPYONLY)
endif()

ennichi_add_program(ennichi-kit maker/main.cpp ennichi_maker)
ennichi_add_program(ennichi-solo maker/solo/main.cpp ennichi_maker)
add_dependencies(ennichi-kit ennichi-runner)
add_dependencies(ennichi-solo ennichi-runner)

if(NOT PROJECT_IS_TOP_LEVEL)
    return()  # A game's project needs none of the host.
endif()
ennichi_add_library(tools LINKS ennichi_scores ennichi_settings ennichi_stage)
ennichi_add_library(host LINKS ennichi_maker ennichi_tools)
# For a quick build and a small zip. Their time goes to the painter and the runners.
target_compile_options(ennichi_host PRIVATE -Os)
target_compile_options(ennichi_tools PRIVATE -Os)
ennichi_add_program(ennichi main.cpp ennichi_host ennichi_tools ennichi_maker)
add_dependencies(ennichi ennichi-runner)
ennichi_add_program(ennichi-workshop maker/workshop/main.cpp ennichi_maker)
add_dependencies(ennichi-workshop ennichi-solo)

file(GLOB_RECURSE all_code CONFIGURE_DEPENDS *.[ch]pp "${PROJECT_SOURCE_DIR}/core/*.[ch]pp")
add_custom_command(OUTPUT unique-types.checked
    COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}" -P "${PROJECT_SOURCE_DIR}/cmake/UniqueTypes.cmake"
    COMMAND "${CMAKE_COMMAND}" -E touch unique-types.checked
    DEPENDS ${all_code} "${PROJECT_SOURCE_DIR}/cmake/UniqueTypes.cmake" COMMENT "Checking that no two types share a name" VERBATIM)
add_custom_target(unique_types DEPENDS unique-types.checked)
add_dependencies(ennichi unique_types)

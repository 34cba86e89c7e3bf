# Each folder is a library, and may use only those before it that it links.
function(ennichi_add_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS")
    add_library(ennichi_${name} STATIC ${arg_SOURCES})
    target_include_directories(ennichi_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
    target_link_libraries(ennichi_${name} PUBLIC ${arg_LINKS})
endfunction()

foreach(folder system sound media run catalogue stage ui tools/kit solo)
    add_subdirectory(${folder})
endforeach()

ennichi_copy_files(ennichi_assets FROM "${PROJECT_SOURCE_DIR}/assets" TO "${PROJECT_BINARY_DIR}/assets" GLOB "*")
configure_file("${ENNICHI_FONT}" "${PROJECT_BINARY_DIR}/assets/font/font.otf" COPYONLY)
if(ENNICHI_FONT_LICENCE)
    configure_file("${ENNICHI_FONT_LICENCE}" "${PROJECT_BINARY_DIR}/assets/font/licence.txt" COPYONLY)
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
    return()  # A game's project needs none of the host.
endif()
foreach(folder scores host tools)
    add_subdirectory(${folder})
endforeach()

add_executable(ennichi main.cpp)
target_link_libraries(ennichi PRIVATE ennichi_host ennichi_tools ennichi_kit CLI11::CLI11)
target_compile_definitions(ennichi PRIVATE ENNICHI_VERSION="${PROJECT_VERSION}")
# The command-line library is a sixth of the whole build when it is optimised, and runs once.
target_compile_options(ennichi PRIVATE -O0)
add_dependencies(ennichi ennichi_assets)

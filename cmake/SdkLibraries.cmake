# Puts in the folder `sdk` the libraries that a game may use, so that its author has nothing to install.
include("${CMAKE_CURRENT_LIST_DIR}/MuslMaths.cmake")
# musl's functions are plain C, so one build of them serves every compiler.
ennichi_make_musl_maths("${sdk}/lib/libmusl_maths.a" ${inexact})

find_path(ENNICHI_JSON_HEADERS nlohmann/json.hpp REQUIRED)
file(COPY "${ENNICHI_JSON_HEADERS}/nlohmann" DESTINATION "${sdk}/third-party")

# Version 2.4. Homebrew has only version 3, whose interface is another, so macOS goes without.
if(NOT APPLE)
    find_path(ENNICHI_BOX2D_HEADERS box2d/b2_world.h REQUIRED)
    find_library(ENNICHI_BOX2D NAMES libbox2d.so.2 libbox2d.a REQUIRED)
    cmake_path(GET ENNICHI_BOX2D FILENAME box2d_name)
    file(COPY "${ENNICHI_BOX2D_HEADERS}/box2d" DESTINATION "${sdk}/third-party")
    configure_file("${ENNICHI_BOX2D}" "${sdk}/lib/${box2d_name}" COPYONLY)
endif()
foreach(package libbox2d2 nlohmann-json3-dev)
    if(EXISTS /usr/share/doc/${package}/copyright)
        configure_file(/usr/share/doc/${package}/copyright "${sdk}/lib/licence-of-${package}.txt" COPYONLY)
    endif()
endforeach()

# Headers that stand in front of SDL's, which the compiler would otherwise find by itself.
foreach(header SDL.h SDL2/SDL.h)
    file(CONFIGURE OUTPUT "${sdk}/fence/${header}" CONTENT "#error A game cannot use SDL: use Input, Canvas and Context.\n")
endforeach()

# Apart from the rest, since the baker needs no more.
ennichi_add_library(image SOURCES image.cpp LINKS ennichi::core ennichi_system SDL2::SDL2 SDL2_image::SDL2_image)
target_include_directories(ennichi_image SYSTEM PRIVATE "${QOI_INCLUDE_DIR}")

ennichi_add_library(media
    SOURCES art.cpp cpu_painter.cpp devices.cpp font.cpp gpu_painter.cpp outline.cpp snapshot.cpp window.cpp
    LINKS ennichi_image)
target_link_libraries(ennichi_media PRIVATE Freetype::Freetype PkgConfig::pixman)

add_executable(ennichi-bake bake.cpp)
target_link_libraries(ennichi-bake PRIVATE ennichi_image)

# What the host is built on. scripts/install-packages names the packages.
find_package(Threads REQUIRED)
find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_mixer REQUIRED)
find_package(Freetype REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip>=1.7)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_path(QOI_INCLUDE_DIR qoi.h REQUIRED)

find_file(ENNICHI_FONT NAMES Mplus2-Black.otf MPLUS2-Black.ttf Mplus2-Black.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    DOC "The font file of M PLUS 2 Black"
    PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/Library/Fonts" "$ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts"
    PATH_SUFFIXES opentype/mplus truetype/mplus mplus OTF TTF)
cmake_path(GET ENNICHI_FONT PARENT_PATH font_folder)
find_file(ENNICHI_FONT_LICENCE NAMES OFL.txt copyright NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
    DOC "The font's licence, which every package must carry"
    PATHS "${font_folder}" /usr/share/doc/fonts-mplus)

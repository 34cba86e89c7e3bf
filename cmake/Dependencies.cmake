# What the host is built on. scripts/install-packages names the packages.
find_package(Threads REQUIRED)
find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_ttf 2.20 REQUIRED)
find_package(Freetype REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 REQUIRED)
find_package(pugixml REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(pixman REQUIRED IMPORTED_TARGET pixman-1)
pkg_check_modules(rsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.52 libxml-2.0)
pkg_check_modules(exif REQUIRED IMPORTED_TARGET libexif)
pkg_check_modules(sndfile REQUIRED IMPORTED_TARGET sndfile>=1.1)
pkg_check_modules(samplerate REQUIRED IMPORTED_TARGET samplerate)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip>=1.7)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_path(QOI_INCLUDE_DIR qoi.h REQUIRED)

# ennichi_find_font(VARIABLE TITLE PACKAGE file...)
# Sets VARIABLE to a font's file, and VARIABLE_LICENCE to its licence, which every package must carry.
function(ennichi_find_font variable title package)
    find_file(${variable} NAMES ${ARGN} REQUIRED NO_CMAKE_FIND_ROOT_PATH DOC "The font file of ${title}"
        PATHS /usr/share/fonts /usr/local/share/fonts "$ENV{HOME}/Library/Fonts" "$ENV{LOCALAPPDATA}/Microsoft/Windows/Fonts"
        PATH_SUFFIXES opentype/mplus truetype/mplus mplus truetype/bizud-gothic OTF TTF)
    cmake_path(GET ${variable} PARENT_PATH folder)
    find_file(${variable}_LICENCE NAMES OFL.txt copyright NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
        DOC "The licence of ${title}" PATHS "${folder}" /usr/share/doc/${package})
endfunction()
ennichi_find_font(ENNICHI_FONT "M PLUS 2 Black" fonts-mplus Mplus2-Black.otf MPLUS2-Black.ttf Mplus2-Black.ttf)
ennichi_find_font(ENNICHI_FALLBACK_FONT "BIZ UDPGothic Bold" fonts-morisawa-bizud-gothic BIZUDPGothic-Bold.ttf)

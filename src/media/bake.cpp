// ennichi-bake PICTURE BAKED: run by the build, so that no SVG has to be drawn on the way to the first frame.
#include "media/image.hpp"

#include <cstdio>

int main(int count, char** arguments) try {
    using namespace ennichi;
    if (count != 3) throw std::invalid_argument("usage: ennichi-bake PICTURE BAKED");
    save_baked(decode_image(arguments[1]), arguments[2]);
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}

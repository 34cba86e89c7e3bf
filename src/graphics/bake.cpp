// ennichi-bake PICTURE BAKED: run by the build, so that no SVG has to be drawn on the way to the first frame.
#include "graphics/image.hpp"
#include "system/error.hpp"
#include "system/program.hpp"

int main(int count, char** arguments) {
    using namespace ennichi;
    return run_main([&] {
        if (count != 3) throw Error("usage: ennichi-bake PICTURE BAKED");
        save_baked(decode_image(path_of(arguments[1])), path_of(arguments[2]));
        return 0;
    });
}

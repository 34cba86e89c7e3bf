#include "graphics/pixman.hpp"

namespace ennichi {

Image resample(const Image& image, Size size, Enlarging enlarging) {
    const Vec2 step{image.size.vec().x / size.width, image.size.vec().y / size.height};
    const Pixman source = view_of(image);
    read_through(source.get(), Transform::of({-image.kept.x, -image.kept.y}, step));
    if (image.kept.size() == image.size) pixman_image_set_repeat(source.get(), PIXMAN_REPEAT_PAD);

    const bool by_whole_numbers = size.width % image.size.width == 0 && size.height % image.size.height == 0;
    if (enlarging == Enlarging::smoothly && step.x <= 1 && step.y <= 1) {
        pixman_image_set_filter(source.get(), PIXMAN_FILTER_BILINEAR, nullptr, 0);
    } else if (by_whole_numbers) {
        pixman_image_set_filter(source.get(), PIXMAN_FILTER_NEAREST, nullptr, 0);
    } else {
        int count = 0;
        const Handle<pixman_fixed_t, std::free> filter(pixman_filter_create_separable_convolution(
            &count, pixman_double_to_fixed(step.x), pixman_double_to_fixed(step.y), PIXMAN_KERNEL_BOX,
            PIXMAN_KERNEL_BOX, PIXMAN_KERNEL_BOX, PIXMAN_KERNEL_BOX, 4, 4));
        pixman_image_set_filter(source.get(), PIXMAN_FILTER_SEPARABLE_CONVOLUTION, filter.get(), count);
    }
    Image result(size);
    pixman_image_composite32(PIXMAN_OP_SRC, source.get(), nullptr, view_of(result).get(), 0, 0, 0, 0, 0, 0, size.width,
                             size.height);
    result.opaque = image.opaque;
    return result;
}

}  // namespace ennichi

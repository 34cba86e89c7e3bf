#include "graphics/picture_file.hpp"

#include "graphics/bitmap_file.hpp"
#include "graphics/svg_file.hpp"
#include "system/error.hpp"
#include "system/handle.hpp"
#include "system/text.hpp"

#include <algorithm>
#include <sstream>

#define QOI_IMPLEMENTATION
#define QOI_NO_STDIO
#include <qoi.h>

namespace ennichi {
namespace {

/// A bitmap of up to `largest_held` pixels is held whole. A larger one is held rough, and has a large copy on the disk.
constexpr int largest_held = 1280 * 720, rough_area = 512 * 512, large_area = 2048 * 2048;
constexpr int smallest_packed = 200 * 200;
constexpr std::size_t largest_copy = 64 * megabyte;

struct Copy {
    Size own;  // The picture's.
    Image image;
    std::string gaps{};
};

fs::path held_copy_of(const fs::path& file) { return baked_copies_of(file)[0]; }
fs::path large_copy_of(const fs::path& file) { return baked_copies_of(file)[1]; }
bool has_svg_ending(const fs::path& file) { return ending_of(utf8(file)) == ".svg"; }

/// A copy's file is the picture's own size, and then the pixels as QOI, which loads thirty times faster than SVG draws.
std::string pack(const Copy& copy) {
    const qoi_desc shape{static_cast<unsigned>(copy.image.size.width), static_cast<unsigned>(copy.image.size.height), 4,
                         QOI_SRGB};
    int length = 0;
    const Handle<void, std::free> pixels(qoi_encode(copy.image.pixels.data(), &shape, &length));
    if (!pixels) throw std::bad_alloc();
    return fmt::format("{} {}\n", copy.own.width, copy.own.height)
        .append(static_cast<const char*>(pixels.get()), length);
}

Copy unpack(const std::string& bytes, const fs::path& file) {
    const std::string_view heading = first_line(bytes);
    Copy copy;
    std::istringstream(std::string(heading)) >> copy.own.width >> copy.own.height;
    const std::string_view rest = std::string_view(bytes).substr(std::min(heading.size() + 1, bytes.size()));
    qoi_desc shape{};
    const Handle<void, std::free> pixels(qoi_decode(rest.data(), static_cast<int>(rest.size()), &shape, 4));
    if (!pixels || Box::of(copy.own).empty()) throw Error("{}: is damaged; build the game again", utf8(file));
    copy.image.size = {static_cast<int>(shape.width), static_cast<int>(shape.height)};
    copy.image.kept = Box::of(copy.image.size);
    const auto* first = static_cast<const std::uint32_t*>(pixels.get());
    copy.image.pixels.assign(first, first + copy.image.size.area());
    return copy;
}

ImageRef trimmed_copy(Image image) {
    image.trim();
    return std::make_shared<const Image>(std::move(image));
}

Image shrunk(Image image, int most_area) {
    const Size size = image.size.within(most_area);
    return size == image.size ? std::move(image) : resample(image, size);
}

/// The copy to hold comes last, after a large one if there is to be one.
std::vector<Copy> make_copies(const fs::path& file) {
    std::vector<Copy> copies;
    if (has_svg_ending(file)) {
        DrawnSvg drawn = draw_svg(file);
        copies.push_back({drawn.own, std::move(drawn.image), drawn.gaps});
        return copies;
    }
    Image whole = read_bitmap(file);
    const Size own = whole.size;
    copies.push_back({own, shrunk(std::move(whole), large_area)});
    if (own.area() > largest_held) copies.push_back({own, shrunk(copies.front().image, rough_area)});
    return copies;
}

}  // namespace

std::array<fs::path, 2> baked_copies_of(const fs::path& file) {
    return {fs::path(file) += ".baked", fs::path(file) += ".baked-large"};
}

std::string bake_picture(const fs::path& file, decltype(write_file)& write) {
    const std::vector<Copy> copies = make_copies(file);
    if (copies.size() > 1) write(large_copy_of(file), pack(copies.front()));
    write(held_copy_of(file), pack(copies.back()));
    return copies.back().gaps;
}

PictureFile::PictureFile(fs::path file) : file_(std::move(file)), is_svg_(has_svg_ending(file_)) {
    if (fs::exists(held_copy_of(file_))) packed_ = read_file(held_copy_of(file_), largest_copy);
    Copy held = !packed_.empty() ? unpack(packed_, held_copy_of(file_)) : std::move(make_copies(file_).back());
    size_ = held.own;
    copy_size_ = held.image.size;
    copy_ = trimmed_copy(std::move(held.image));
    if (copy_size_.area() < smallest_packed) packed_ = std::string();
    packed_.shrink_to_fit();
}

ImageRef PictureFile::copy() const {
    const std::scoped_lock lock(copy_mutex_);
    if (!copy_) copy_ = trimmed_copy(unpack(packed_, file_).image);
    return copy_;
}

void PictureFile::pack_away() const {
    if (const std::unique_lock lock(copy_mutex_, std::try_to_lock); lock && !packed_.empty()) copy_.reset();
}

Image PictureFile::cut_from(const Image& copy, Box part) const {
    // Rounded inward, so that no pixel that is partly another frame's gets in.
    const auto scaled = [](int at, int of_copy, int of_own, int rounding) {
        return static_cast<int>((std::int64_t{at} * of_copy + rounding) / of_own);
    };
    const int left = scaled(part.x, copy.size.width, size_.width, size_.width - 1);
    const int top = scaled(part.y, copy.size.height, size_.height, size_.height - 1);
    const int right = scaled(part.x + part.width, copy.size.width, size_.width, 0);
    const int bottom = scaled(part.y + part.height, copy.size.height, size_.height, 0);
    return copy.cut({left, top, std::max(right - left, 1), std::max(bottom - top, 1)});
}

bool PictureFile::is_sharp_enough(Size copy, Box part, Size size) const {
    const bool has_every_pixel = copy == size_ && !is_svg_;
    return has_every_pixel || (std::int64_t{size.width} * size_.width <= std::int64_t{part.width} * copy.width &&
                               std::int64_t{size.height} * size_.height <= std::int64_t{part.height} * copy.height);
}

Image PictureFile::make(Box part, Size size) const {
    const std::string ending = ending_of(utf8(file_));
    const Enlarging enlarging = ending == ".png" || ending == ".gif" ? Enlarging::as_squares : Enlarging::smoothly;
    const auto from = [&](const Image& copy) {
        return part.size() == size_ ? resample(copy, size, enlarging) : resample(cut_from(copy, part), size, enlarging);
    };
    if (is_sharp_enough(copy_size_, part, size)) return from(*copy());
    if (is_svg_) return draw_svg(file_, part, size);

    const bool large_will_do =
        is_sharp_enough(size_.within(large_area), part, size) && fs::exists(large_copy_of(file_));
    const auto read = [&, large = large_copy_of(file_)] {
        return large_will_do ? unpack(read_file(large, largest_copy), large).image : read_bitmap(file_);
    };
    if (part.size() == size_) return from(read());
    const std::scoped_lock lock(sheet_mutex_);
    if (sheet_.pixels.empty() || !is_sharp_enough(sheet_.size, part, size)) sheet_ = read();
    return from(sheet_);
}

}  // namespace ennichi

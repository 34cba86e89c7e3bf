#include "host/club.hpp"

#include "graphics/bitmap_file.hpp"
#include "graphics/picture_file.hpp"
#include "host/decor.hpp"
#include "system/base64.hpp"
#include "system/terminal.hpp"

#include <algorithm>
#include <utility>

namespace ennichi {
namespace {

using namespace palette;

constexpr int logo_side = 320;

/// Paper, unless the logo is so pale that it would not show on that.
Colour ground_for(const Image& logo) {
    double light = 0, cover = 0;
    for (const std::uint32_t pixel : logo.pixels) {
        light += std::min({pixel & 0xFF, pixel >> 8 & 0xFF, pixel >> 16 & 0xFF});
        cover += pixel >> 24;
    }
    return light > 0.8 * cover && cover < 0.9 * 255 * logo.size.area() ? night : paper;
}

Image on_a_square(const Image& logo) {
    const Colour ground = ground_for(logo);
    const auto over_ground = [ground](std::uint32_t pixel) {
        const std::uint32_t clear = 255 - (pixel >> 24);
        return (pixel + (ground.red * clear / 255 << 16) + (ground.green * clear / 255 << 8) +
                ground.blue * clear / 255) |
               0xFF000000;
    };
    Image square({logo_side, logo_side});
    std::ranges::fill(square.pixels, over_ground(0));
    const int left = (logo_side - logo.size.width) / 2, top = (logo_side - logo.size.height) / 2;
    for (int y = 0; y < logo.size.height; ++y)
        for (int x = 0; x < logo.size.width; ++x)
            square.pixels[(top + y) * logo_side + left + x] = over_ground(logo.pixels[y * logo.size.width + x]);
    return square;
}

}  // namespace

void Club::set_logo(const fs::path& file) {
    const PictureFile picture(file);
    const Vec2 whole = picture.size().vec();
    const Size size = Size::of(whole * (logo_side / std::max(whole.x, whole.y)));
    set(Note::Kind::club_logo,
        base64(png_of(on_a_square(picture.make(Box::of(picture.size()), size).cut(Box::of(size))))));
}

const std::string& Club::logo() {
    const Note* note = scores_.notes().standing(Note::the_club, Note::Kind::club_logo);
    if (note == nullptr || std::exchange(logo_note_, note->id) == note->id) return logo_;
    logo_.clear();
    if (note->text.empty()) return logo_;
    try {
        const fs::path file = data_folder_ / "logos" / (fingerprint(note->text) + ".png");
        if (std::error_code absent; !fs::exists(file, absent)) write_durably(file, from_base64(note->text));
        logo_ = "logo of the club";
        assets_.adopt(logo_, file);
    } catch (const Error& error) {
        say(error.what());
    }
    return logo_;
}

void Club::draw_banner(Canvas& canvas, Rect box) {
    const std::string name = text(Note::Kind::club_name), message = text(Note::Kind::club_message);
    canvas.shape(Rounded{{box.x - 26, box.y - 2, box.width + 52, 14}, 7}, wood, 4);
    kit::card(canvas, box, vermilion, 20);
    const float side = box.height - 28;
    Rect words = box.shrunk(16);
    if (!logo().empty()) {
        const Rect frame{box.x + 18, box.y + 10, side, side};
        canvas.sprite(logo(), frame);
        canvas.stroke(Rounded{frame.shrunk(-2), 8}, 6, ink);
        words.x += side + 16;
        words.width -= side + 16;
    }
    const Words title = name.empty() ? Words(Phrase{"Ennichi", "縁日"}) : verbatim(name);
    const Vec2 middle = words.centre() - Vec2{0, 4};
    canvas.text(title, middle - Vec2{0, message.empty() ? 0 : 17}, {.size = 46, .max_width = words.width});
    // A message that is too long to read when it is shrunk goes by instead.
    const float spare = words.width - canvas.text_width(verbatim(message), 26), pace = 70;
    const auto inside = canvas.clip({words.x, box.y, words.width, box.height});
    const float shift =
        spare >= 0 ? spare / 2 : words.width - std::round(std::fmod(pace * canvas.seconds(), 2 * words.width - spare));
    canvas.text(verbatim(message), {words.x + shift, middle.y + 26}, {.size = 26, .align = Align::left});
}

}  // namespace ennichi

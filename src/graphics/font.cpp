#include "graphics/font.hpp"

#include "system/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <span>

namespace ennichi {
namespace {

// In ems.
constexpr float outline_width = 0.085F, rim_width = 0.15F, drop = 0.06F;
constexpr float baseline = 0.37F;  // Below the middle of capitals and kana alike.
constexpr float line_height = 1.9F;

/// So that a game that letters something new and huge in every frame cannot use up the host's memory.
constexpr std::size_t most_pixels_kept = 16 << 20;

/// Without what has no shape, such as the mark that a phone puts after ♥ to make it red.
std::u32string visible_characters(std::string_view words) {
    std::u32string characters = characters_of(composed(words));
    std::ranges::replace(characters, U'\t', U' ');
    std::erase_if(characters, [](char32_t character) {
        return character < U' ' || character == U'\u200B' || character == U'\uFE0E' || character == U'\uFE0F';
    });
    return characters;
}

/// Lays letters over the image, with their baseline beginning at `start`. `colour_of` gives each row's colour.
void lay(Image& image, const Coverage& letters, Vec2 start, auto colour_of) {
    const Box place =
        Box::nearest({start.x - letters.start.x, start.y - letters.start.y, letters.size.width, letters.size.height});
    const Box box = Box::nearest(place.rect().overlap(image.kept.rect()));
    for (int y = box.y; y < box.y + box.height && !box.empty(); ++y) {
        const Colour colour = colour_of(y);
        // Two channels lie 16 bits apart, so one multiplication blends both.
        const std::uint32_t red_blue = colour.red << 16U | colour.blue, alpha_green = 255U << 16U | colour.green;
        const std::uint8_t* covered = letters.rows.get() + (y - place.y) * letters.stride + box.x - place.x;
        for (std::uint32_t& pixel : std::span(&image.pixels[y * image.size.width + box.x], box.width)) {
            const std::uint32_t coverage = *covered++;
            const std::uint32_t share = coverage + coverage / 128;  // Of 256.
            pixel = (((pixel & 0xFF00FFU) * (256 - share) + red_blue * share) >> 8U & 0xFF00FFU) |
                    (((pixel >> 8U & 0xFF00FFU) * (256 - share) + alpha_green * share) & 0xFF00FF00U);
        }
    }
}

/// Latin words break at a space or after a hyphen. Japanese breaks anywhere that kinsoku, its own rule, allows.
/// (Debian's libunibreak lets っ and ー begin a line, and aborts at a flag.)
bool may_break_between(char32_t before, char32_t after) {
    constexpr std::u32string_view never_first =
        U"、。，．・：；？！゛゜\u3099\u309Aヽヾゝゞ々ー～〜…‥）〕］｝〉》」』】’”％℃"
        U"ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶ｡｣､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ!?),.:;]}%";
    constexpr std::u32string_view never_last = U"（〔［｛〈《「『【‘“￥＄｢([{$";
    constexpr char32_t first_ideograph = U'\u2E80';
    if (after == U' ') return true;
    if (never_first.find(after) != std::u32string_view::npos || never_last.find(before) != std::u32string_view::npos)
        return false;
    return before == U' ' || before == U'-' || std::max(before, after) >= first_ideograph;
}

/// How many characters stay on a line that has room for `room`, which is fewer than there are.
std::size_t last_break(const std::u32string& characters, std::size_t room) {
    for (std::size_t count = room; count > 0; --count)
        if (may_break_between(characters[count - 1], characters[count]))
            return characters[count - 1] == U' ' && count > 1 ? count - 1 : count;
    return room;
}

}  // namespace

Font Font::behind(const fs::path& file) const {
    std::vector typefaces{std::make_shared<Typeface>(file)};
    std::ignore = typefaces.front()->has(U' ');  // Opens it.
    typefaces.insert(typefaces.end(), typefaces_.begin(), typefaces_.end());
    return Font(std::move(typefaces));
}

Typeface* Font::typeface_with(char32_t character) const {
    const auto found = std::ranges::find_if(typefaces_, [&](const auto& typeface) { return typeface->has(character); });
    return found != typefaces_.end() ? found->get() : nullptr;
}

std::vector<Font::Piece> Font::pieces_of(std::string_view words) const {
    std::vector<Piece> pieces;
    for (const char32_t character : visible_characters(words)) {
        Typeface* typeface = typeface_with(character);
        if (typeface == nullptr) typeface = typefaces_.front().get();
        if (pieces.empty() || pieces.back().typeface != typeface) pieces.push_back({typeface, ""});
        pieces.back().words += text_of({&character, 1});
    }
    return pieces;
}

float Font::measure(std::string_view words) const {
    float sum = 0;
    for (const Piece& piece : pieces_of(words)) sum += piece.typeface->width(piece.words);
    return sum;
}

float Font::width(std::string_view words) {
    return widths_.get(std::string(words), [&] { return measure(words); });
}

std::size_t Font::fitting(std::string_view words, float width) {
    return fittings_.get(fmt::format("{} {}", width, words), [&] {
        const std::u32string characters = characters_of(words);
        std::size_t fits = 1, too_many = characters.size() + 1;
        while (too_many > fits + 1) {
            const std::size_t count = std::midpoint(fits, too_many);
            (measure(text_of(characters.substr(0, count))) <= width ? fits : too_many) = count;
        }
        if (fits >= characters.size()) return words.size();
        return std::min(text_of(characters.substr(0, last_break(characters, fits))).size(), words.size());
    });
}

std::string Font::missing_from(std::string_view words) {
    std::u32string missing = visible_characters(words);
    std::erase_if(missing, [this](char32_t character) { return typeface_with(character) != nullptr; });
    return text_of(missing);
}

Image Font::paint(const abi::Lettering& lettering, int pixel_size) {
    const float natural = width(lettering.words.view()) * pixel_size;
    Image image(Size::of({natural + 0.6F * pixel_size, line_height * pixel_size}));
    const Vec2 start{(image.size.width - natural) / 2, std::round(image.size.height / 2.0F + baseline * pixel_size)};
    const auto in_pixels = [&](float ems) { return static_cast<int>(std::lround(ems * pixel_size)); };

    using Placed = std::vector<std::pair<Coverage, Vec2>>;
    const std::vector<Piece> pieces = pieces_of(lettering.words.view());
    const auto cover = [&](int border) {
        Placed placed;
        for (Vec2 at = start; const Piece& piece : pieces) {
            placed.emplace_back(piece.typeface->cover(piece.words, pixel_size, border), at);
            if (&piece != &pieces.back()) at.x += piece.typeface->width(piece.words) * pixel_size;
        }
        return placed;
    };
    const auto lay_with_drop = [&](const Placed& placed, Colour colour) {
        for (const auto& [letters, at] : placed)
            for (const int lower : {0, in_pixels(drop)})
                lay(image, letters, at + Vec2{0, lower}, [&](int) { return colour; });
    };

    const Placed bodies = cover(0);
    if (lettering.rim.alpha > 0) lay_with_drop(cover(in_pixels(rim_width)), lettering.rim);
    if (lettering.outline.alpha > 0) {
        lay_with_drop(cover(in_pixels(outline_width)), lettering.outline);
        lay_with_drop(bodies, lettering.outline);
    }
    for (const auto& [letters, at] : bodies)
        lay(image, letters, at, [&](int y) {
            return mix(lettering.colour, lettering.lower_colour, progress(y, start.y - 0.55F * pixel_size, start.y));
        });
    image.trim();
    return image;
}

const ImageRef& Font::letter(const abi::Lettering& lettering, int pixel_size) {
    const std::array colours{lettering.colour, lettering.lower_colour, lettering.outline, lettering.rim};
    std::string key = fmt::format("{} {}", pixel_size, lettering.words.view());
    key.append(reinterpret_cast<const char*>(colours.data()), sizeof colours);
    if (pixels_in_lines_ > most_pixels_kept) {
        lines_.clear();
        pixels_in_lines_ = 0;
    }
    return lines_.get(key, [&] {
        auto image = std::make_shared<const Image>(paint(lettering, pixel_size));
        pixels_in_lines_ += image->pixels.size();
        return image;
    });
}

void Font::end_frame() {
    lines_.end_frame([this](const ImageRef& line) { pixels_in_lines_ -= line->pixels.size(); });
    widths_.end_frame();
    fittings_.end_frame();
}

}  // namespace ennichi

#include "graphics/font.hpp"

#include "graphics/outline.hpp"
#include "system/error.hpp"
#include "system/text.hpp"

#include FT_GLYPH_H
#include FT_STROKER_H

#include <array>
#include <unordered_map>

namespace ennichi {
namespace {

// In ems.
constexpr float outline_width = 0.085F, rim_width = 0.15F, drop = 0.06F;
constexpr float baseline = 0.37F;  // Below the middle of capitals and kana alike.
constexpr float line_height = 1.7F;

constexpr int em = 256 * 64;  // The size at which outlines are kept.
constexpr std::size_t longest_line = 200;
constexpr int frames_kept = 60;
/// So that a game that letters something new and huge in every frame cannot use up the host's memory.
constexpr std::size_t most_pixels_kept = 16 << 20;

using Curves = Handle<FT_GlyphRec, FT_Done_Glyph>;

std::u32string line_of(std::string_view words) {
    constexpr std::size_t longest_character = 4;  // In bytes.
    return characters_of(words.substr(0, longest_character * longest_line)).substr(0, longest_line);
}

/// Lays `colour` over a pixel, of which it covers `coverage` parts in 255.
std::uint32_t over(std::uint32_t pixel, Colour colour, int coverage) {
    std::uint32_t result = 0;
    const std::array<int, 4> channels{colour.blue, colour.green, colour.red, 255};
    for (unsigned index = 0; index < 4; ++index) {
        const int below = static_cast<int>(pixel >> (8 * index) & 255U);
        result |= static_cast<std::uint32_t>(below + (channels[index] - below) * coverage / 255) << (8 * index);
    }
    return result;
}

/// A cache whose entries go when they have not been used for a while.
template <class Value>
struct Recent {
    std::unordered_map<std::string, std::pair<Value, int>> entries;

    Value& get(const std::string& key, int frame, auto make) {
        auto found = entries.find(key);
        if (found == entries.end()) found = entries.emplace(key, std::pair(make(), frame)).first;
        found->second.second = frame;
        return found->second.first;
    }
    void expire(int frame) {
        std::erase_if(entries, [frame](const auto& entry) { return frame - entry.second.second > frames_kept; });
    }
};

}  // namespace

struct Font::Face {
    enum Part : std::uint8_t { body, outline_band, rim_band };
    struct Glyph {
        float advance = 0;
        std::array<Curves, 3> parts;
    };

    Handle<FT_LibraryRec_, FT_Done_FreeType> library;

    Handle<FT_FaceRec, FT_Done_Face> face;
    Handle<FT_StrokerRec_, FT_Stroker_Done> stroker;
    std::unordered_map<char32_t, Glyph> glyphs;
    Outline outline;
    Recent<ImageRef> lines;
    std::size_t pixels_in_lines = 0;
    Recent<float> widths;
    int frame = 0;

    Glyph& glyph(char32_t character) {
        const auto [entry, added] = glyphs.try_emplace(character);
        FT_Glyph curves = nullptr;
        if (added && FT_Load_Char(face.get(), character, FT_LOAD_NO_HINTING) == 0 &&
            FT_Get_Glyph(face->glyph, &curves) == 0) {
            entry->second.advance = static_cast<float>(face->glyph->advance.x) / em;
            entry->second.parts[body].reset(curves);
        }
        return entry->second;
    }

    const FT_Outline* curves_of(Glyph& letter, Part part) const {
        if (!letter.parts[part] && letter.parts[body]) {
            FT_Stroker_Set(stroker.get(), static_cast<FT_Fixed>(em * (part == rim_band ? rim_width : outline_width)),
                           FT_STROKER_LINECAP_ROUND, FT_STROKER_LINEJOIN_ROUND, 0);
            FT_Glyph band = letter.parts[body].get();
            if (FT_Glyph_Stroke(&band, stroker.get(), 0) == 0) letter.parts[part].reset(band);
        }
        return letter.parts[part] ? &reinterpret_cast<FT_OutlineGlyph>(letter.parts[part].get())->outline : nullptr;
    }

    /// Paints one part of every letter, and again `dropped` rows lower.
    void paint(Image& image, const std::u32string& line, Vec2 start, int size, Part part, Colour upper, Colour lower,
               int dropped) {
        for (const char32_t character : line) {
            Glyph& letter = glyph(character);
            outline.clear();
            if (const FT_Outline* curves = curves_of(letter, part))
                outline.add(*curves, Transform::of(start, Vec2{size, -size} / em));
            for (const Span& span :
                 outline.spans(library.get(), {0, 0, image.size.width, image.size.height - dropped})) {
                const Colour colour =
                    upper == lower ? upper : mix(upper, lower, progress(span.y, start.y - 0.55F * size, start.y));
                const auto blend = [&](int y) {
                    const std::span row(&image.pixels[y * image.size.width + span.x], span.length);
                    if (span.coverage == 255)
                        std::ranges::fill(row, over(0, colour, 255));
                    else
                        for (std::uint32_t& pixel : row) pixel = over(pixel, colour, span.coverage);
                };
                blend(span.y);
                if (dropped > 0) blend(span.y + dropped);
            }
            start.x += letter.advance * size;
        }
    }
};

Font::Font(const fs::path& file) : face_(std::make_unique<Face>()) {
    FT_Library library = nullptr;
    FT_Face face = nullptr;
    FT_Stroker stroker = nullptr;

    FT_Init_FreeType(&library);
    face_->library.reset(library);
    if (FT_New_Face(library, utf8(file).c_str(), 0, &face) != 0)
        throw Error("{}: is missing, or is not a font", utf8(file));
    face_->face.reset(face);
    FT_Set_Char_Size(face, 0, em, 72, 72);
    FT_Stroker_New(library, &stroker);
    face_->stroker.reset(stroker);
}

Font::~Font() = default;

float Font::width(std::string_view words) {
    return face_->widths.get(std::string(words), face_->frame, [&] {
        float sum = 0;
        for (const char32_t character : line_of(words)) sum += face_->glyph(character).advance;
        return sum;
    });
}

std::size_t Font::fitting(std::string_view words, float width) {
    const std::u32string line = line_of(words);
    std::size_t count = 0;
    for (float sum = 0; count < line.size(); ++count) {
        sum += face_->glyph(line[count]).advance;
        if (count > 0 && sum > width) break;
    }
    return std::min(text_of(line.substr(0, count)).size(), words.size());
}

std::string Font::missing_from(std::string_view words) {
    std::u32string missing = characters_of(words);
    std::erase_if(missing, [this](char32_t character) {
        return character < ' ' || FT_Get_Char_Index(face_->face.get(), character) != 0;
    });
    return text_of(missing);
}

const ImageRef& Font::letter(const abi::Lettering& lettering, int pixel_size) {
    const std::array colours{lettering.colour, lettering.lower_colour, lettering.outline, lettering.rim};
    std::string key = fmt::format("{} {}", pixel_size, lettering.words.view());
    key.append(reinterpret_cast<const char*>(colours.data()), sizeof colours);
    if (face_->pixels_in_lines > most_pixels_kept) {
        face_->lines.entries.clear();
        face_->pixels_in_lines = 0;
    }
    return face_->lines.get(key, face_->frame, [&] {
        const std::u32string line = line_of(lettering.words.view());
        const float natural = width(lettering.words.view()) * pixel_size;
        Image image(Size::of({natural + 0.6F * pixel_size, line_height * pixel_size}));
        const Vec2 start{(image.size.width - natural) / 2,
                         std::round(image.size.height / 2.0F + baseline * pixel_size)};
        const int dropped = static_cast<int>(std::lround(drop * pixel_size));
        const auto paint = [&](Face::Part part, Colour colour) {
            if (colour.alpha > 0) face_->paint(image, line, start, pixel_size, part, colour, colour, dropped);
        };
        paint(Face::rim_band, lettering.rim);
        paint(Face::outline_band, lettering.outline);
        paint(Face::body, lettering.outline);
        face_->paint(image, line, start, pixel_size, Face::body, lettering.colour, lettering.lower_colour, 0);
        image.trim();
        face_->pixels_in_lines += image.pixels.size();
        return std::make_shared<const Image>(std::move(image));
    });
}

std::span<const Span> Font::cover(const abi::Fill& fill, const Transform& place, Box clip) {
    face_->outline.clear();
    const Vec2* start = fill.points;
    for (const int end : std::span(fill.contour_ends, fill.contours)) {
        face_->outline.add({start, fill.points + end}, place);
        start = fill.points + end;
    }
    return face_->outline.spans(face_->library.get(), clip);
}

void Font::end_frame() {
    if (++face_->frame % 16 != 0) return;
    face_->lines.expire(face_->frame);
    face_->pixels_in_lines = 0;
    for (const auto& [key, entry] : face_->lines.entries) face_->pixels_in_lines += entry.first->pixels.size();
    face_->widths.expire(face_->frame);
}

}  // namespace ennichi

// Views, sprites and text. Shapes are in canvas_shapes.cpp.
#include <ennichi/canvas.hpp>
#include <ennichi/courses.hpp>

namespace ennichi {
namespace {

constexpr float line_spacing = 1.3F;
constexpr float smallest_legible = 22;
constexpr float narrowest = 0.7F;  // Of a letter's natural width.

bool is_dark(Colour colour) { return 3 * colour.red + 6 * colour.green + colour.blue < 1100; }

Look fitted(Look look, Vec2 size, Circle within) {
    look.scale *= 2 * within.radius / std::max(size.x, size.y);
    return look;
}

Look fitted(Look look, Vec2 size, Rect box) {
    look.stretch = {look.stretch.x * box.width / size.x, look.stretch.y * box.height / size.y};
    return look;
}

/// How far the first of its lines is above their middle.
float rise_of(std::string_view words, float size) { return std::ranges::count(words, '\n') * size * line_spacing / 2; }

}  // namespace

Canvas::Canvas(const abi::Surface& surface) : surface_(surface) { state_.transform.origin = moment().shake; }

void Canvas::set(const State& state) {
    if (state.clip != state_.clip) surface_.clip(surface_.host, state.clip);
    state_ = state;
}

Canvas::Scope Canvas::view(const View& view) {
    const Transform local =
        Transform::of(view.at + view.pivot, view.stretch * view.scale, view.angle) * Transform{.origin = -view.pivot};
    return {*this, {state_.transform * local, state_.clip, state_.alpha * std::clamp(view.alpha, 0.0F, 1.0F)}};
}

Canvas::Scope Canvas::camera(const Camera& camera) {
    State seen = state_;
    seen.transform = state_.transform * camera.transform();
    // Cues are shaken by whoever draws them.
    const Transform unshaken = Transform{.origin = -moment().shake} * seen.transform;
    surface_.camera(surface_.host, &unshaken);
    return {*this, seen};
}

Canvas::Scope Canvas::clip(Rect box) {
    return {*this, {state_.transform, state_.clip.overlap(state_.transform.bounds(box)), state_.alpha}};
}

Canvas::Scope Canvas::steady() { return {*this, {Transform{}, state_.clip, state_.alpha}}; }

void Canvas::cues() { surface_.cues(surface_.host); }

void Canvas::clear(Colour colour) {
    const Scope still = steady();
    fill(screen, colour);
}

void Canvas::backdrop(std::string_view name) {
    const Scope still = steady();
    sprite(name, screen);
}

abi::Sprite Canvas::placed(std::string_view name, Vec2 at, const Look& look) const {
    return {name, state_.transform * Transform::of(at, look.stretch * look.scale, look.angle),
            look.tint.faded(look.alpha * state_.alpha), reduced_motion() ? 0 : look.flash};
}

void Canvas::sprite(std::string_view name, Vec2 at, const Look& look) {
    const abi::Sprite call = placed(name, at, look);
    surface_.sprite(surface_.host, &call);
}

void Canvas::sprite(std::string_view name, Circle within, const Look& look) {
    sprite(name, within.centre, fitted(look, surface_.sprite_size(surface_.host, name), within));
}

void Canvas::sprite(std::string_view name, Rect box, const Look& look) {
    sprite(name, box.centre(), fitted(look, surface_.sprite_size(surface_.host, name), box));
}

void Canvas::sprite(Sheet::Frame frame, Vec2 at, const Look& look) {
    const abi::Sprite call = placed(frame.name, at, look);
    if (frame.cell.number >= 0) surface_.frame(surface_.host, &call, &frame.cell);
}

void Canvas::sprite(Sheet::Frame frame, Circle within, const Look& look) {
    sprite(frame, within.centre, fitted(look, {frame.cell.width, frame.cell.height}, within));
}

void Canvas::sprite(Sheet::Frame frame, Rect box, const Look& look) {
    sprite(frame, box.centre(), fitted(look, {frame.cell.width, frame.cell.height}, box));
}

void Canvas::cover(std::string_view name, Rect box, const Look& look) {
    const Vec2 size = surface_.sprite_size(surface_.host, name);
    const Scope inside = clip(box);
    sprite(name, Rect::around(box.centre(), size * std::max(box.width / size.x, box.height / size.y)), look);
}

void Canvas::glow(Circle circle, Colour colour) { sprite("glow", circle, {.tint = colour}); }

void Canvas::text(const Words& words, Vec2 at, const TextStyle& style) { letter_lines(translate(words), at, style); }

void Canvas::label(const Words& words, Vec2 at, const TextStyle& style) {
    const std::string other = second_language(words);
    if (other.empty()) return text(words, at, style);
    TextStyle small = style;
    small.size = std::max(style.size * 0.55F, std::min(style.size, smallest_legible));
    if (style.second != palette::none) small.colour = style.second;
    const std::string first = translate(words);
    letter_lines(first, at - Vec2{0, small.size * 0.56F + rise_of(first, style.size)}, style);
    letter_lines(other, at + Vec2{0, style.size * 0.56F + rise_of(other, small.size)}, small);
}

float Canvas::paragraph(const Words& words, Vec2 at, const TextStyle& style) {
    const std::string whole = translate(words);
    const float widest = style.max_width > 0 ? style.max_width : screen.width;
    use_font(style.font);
    float height = 0;
    for (std::string_view rest : lines_of(whole)) {
        do {
            // Japanese for children has spaces between its phrases, and reads best when it breaks at one.
            std::size_t fits = surface_.fitting(surface_.host, rest, widest / style.size);
            const std::size_t space = rest.rfind(' ', fits);
            if (fits < rest.size() && space != std::string_view::npos && space > fits / 2) fits = space;
            letter(rest.substr(0, fits), at + Vec2{0, height}, style);
            rest.remove_prefix(std::min(rest.find_first_not_of(' ', fits), rest.size()));
            height += style.size * line_spacing;
        } while (!rest.empty());
    }
    return height;
}

void Canvas::use_font(std::string_view name) const {
    if (name == font_) return;
    font_ = name;
    surface_.font(surface_.host, name);
}

void Canvas::letter_lines(std::string_view words, Vec2 at, const TextStyle& style) {
    use_font(style.font);
    at.y -= rise_of(words, style.size);
    for (const std::string_view line : lines_of(words)) {
        letter(line, at, style);
        at.y += style.size * line_spacing;
    }
}

void Canvas::letter(std::string_view words, Vec2 at, const TextStyle& style) {
    const float natural = width_of(words, style.size);
    const float fit = style.max_width > 0 && natural > style.max_width ? style.max_width / natural : 1;
    at.x += natural * fit / 2 * (1 - static_cast<int>(style.align));
    // Rather than become too small to read, the letters keep their height and grow narrow.
    const float shrunk = style.size * fit;
    const float size = std::max(shrunk, std::min({smallest_legible, style.size, shrunk / narrowest}));
    const float squeeze = size > 0 ? shrunk / size : 1;
    Colour solid = style.colour;
    solid.alpha = 255;
    const abi::Lettering call{.words = words,
                              .place = state_.transform * Transform::of(at, {squeeze, 1}),
                              .size = size,
                              .alpha = state_.alpha * style.colour.alpha / 255,
                              .colour = solid,
                              .lower_colour = style.lower == palette::none ? solid : style.lower,
                              .outline =
                                  is_dark(solid) && style.outline == palette::ink ? palette::none : style.outline,
                              .rim = style.rim};
    surface_.lettering(surface_.host, &call);
}

float Canvas::width_of(std::string_view words, float size) const { return surface_.width(surface_.host, words) * size; }

float Canvas::text_width(const Words& words, float size, std::string_view font) const {
    use_font(font);
    const std::string whole = translate(words);
    float widest = 0;
    for (const std::string_view line : lines_of(whole)) widest = std::max(widest, width_of(line, size));
    return widest;
}

std::string Canvas::translate(const Words& words, Language language) const {
    std::string result(surface_.translate(surface_.host, std::string_view(words.text), language).view());
    if (const std::size_t hole = result.find("{}"); hole != std::string::npos && !words.value.empty())
        result.replace(hole, 2, words.value);
    return result;
}

std::string Canvas::second_language(const Words& words) const {
    std::string other = translate(words, language() == Language::english ? Language::japanese : Language::english);
    return other == translate(words) ? "" : other;
}

std::optional<int> Canvas::best() const { return moment().has_best ? std::optional(moment().best) : std::nullopt; }
std::string_view Canvas::key_name(Button button) const { return surface_.key_name(surface_.host, button).view(); }

}  // namespace ennichi

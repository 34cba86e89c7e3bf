// Where a game draws: shapes, sprites and text, in `screen` coordinates. It has no pen state, only scoped views.
#pragma once

#include <ennichi/abi.hpp>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace ennichi {

/// The corners of a polygon, or the points of a line.
using Points = std::span<const Vec2>;
using Shape = std::variant<Rect, Rounded, Circle, Ellipse, Points>;

struct Look {
    float scale = 1;
    Vec2 stretch{1, 1};  ///< On top of `scale`; a negative part mirrors.
    float angle = 0;
    float alpha = 1;
    Colour tint = palette::white;  ///< Multiplies the sprite's colours.
    float flash = 0;               ///< Brightens it, 0 to 1.
};

/// Plain words, a number, or "@key" for a text in game.json. A value takes the place of "{}".
struct Words {
    std::string text;
    std::string value;

    Words(const char* words) : text(words) {}
    Words(std::string_view words) : text(words) {}
    Words(std::string words) : text(std::move(words)) {}
    Words(int number) : text(std::to_string(number)) {}
    Words(std::string_view words, int number) : text(words), value(std::to_string(number)) {}
    Words(std::string_view words, std::string_view insert) : text(words), value(insert) {}
};

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
    float size = 32;
    Colour colour = palette::paper;
    Align align = Align::centre;
    float max_width = 0;            ///< Wider text shrinks to fit; a paragraph wraps.
    Colour second = palette::none;  ///< A label's second language, if not in `colour`.
    Colour outline = palette::ink;  ///< Dark text, which sits on a card, never has one.
    Colour rim = palette::none;     ///< Around the outline, for commands.
    Colour lower = palette::none;   ///< Shades the letters downward into this.
};

struct View {
    Vec2 at{};  ///< Where the origin goes.
    float scale = 1;
    Vec2 stretch{1, 1};
    float angle = 0;
    float alpha = 1;
    Vec2 pivot{};  ///< The point that stays put while the view scales and turns.
};

class Canvas {
    struct State {
        Transform transform;
        Rect clip = screen;
        float alpha = 1;
    };

public:
    /// Undoes a view or a clip when it goes out of scope.
    class [[nodiscard]] Scope {
    public:
        Scope(Canvas& canvas, const State& state) : canvas_(canvas), saved_(canvas.state_) { canvas.set(state); }
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope() { canvas_.set(saved_); }

    private:
        Canvas& canvas_;
        State saved_;
    };

    explicit Canvas(const abi::Surface& surface);

    /// Cover the screen with one of these first. They never shake.
    void clear(Colour colour);
    void backdrop(std::string_view name);

    void fill(const Shape& shape, Colour colour);
    /// Centred on the shape's edge.
    void stroke(const Shape& shape, float width, Colour colour);
    /// In the house style: filled, with an ink outline.
    void shape(const Shape& shape, Colour colour, float outline = 5);
    /// Lines and arcs have round ends and joins.
    void line(Points points, float width, Colour colour);
    void line(Vec2 from, Vec2 to, float width, Colour colour);
    void arc(Circle circle, float from_angle, float to_angle, float width, Colour colour);
    void glow(Circle circle, Colour colour);

    /// `name` is an SVG or PNG in the game's assets, without its ending, or a shared one. It is drawn by its centre.
    void sprite(std::string_view name, Vec2 at, const Look& look = {});
    /// As large as fits.
    void sprite(std::string_view name, Circle within, const Look& look = {});
    /// Stretched to fill.
    void sprite(std::string_view name, Rect box, const Look& look = {});

    /// One line, whose middle is at the height of `at`.
    void text(const Words& words, Vec2 at, const TextStyle& style = {});
    /// Two lines around `at`: the player's language over the other, smaller one.
    void label(const Words& words, Vec2 at, const TextStyle& style = {});
    /// Lines wrapped to `max_width`, downward from `at`. Returns their height.
    float paragraph(const Words& words, Vec2 at, const TextStyle& style);
    [[nodiscard]] float text_width(const Words& words, float size) const;
    [[nodiscard]] std::string translate(const Words& words) const { return translate(words, language()); }
    /// The words in the other language; empty if they are the same there.
    [[nodiscard]] std::string second_language(const Words& words) const;

    Scope view(const View& view);
    Scope clip(Rect box);
    /// Leaves out the shake, for scores and gauges.
    Scope steady();
    /// Draws bursts and floating text now, to put something over them. Otherwise they come last.
    void cues();

    // Only the picture may know these, so that they cannot reach the rules.
    /// How far the frame is from the tick before (0) to the latest tick (1).
    [[nodiscard]] float fraction() const { return moment().fraction; }
    /// A moving value at this frame, which keeps motion smooth at any frame rate.
    template <class T>
    [[nodiscard]] T between(T before, T now) const {
        return mix(before, now, fraction());
    }
    /// Since the run began, smoothly.
    [[nodiscard]] float seconds() const { return moment().seconds; }
    /// Seconds since a `Context::tick()` that the rules noted.
    [[nodiscard]] float since(int tick) const { return std::max(0.0F, seconds() - tick * seconds_per_tick); }
    [[nodiscard]] int score() const { return moment().score; }
    [[nodiscard]] bool won() const { return moment().outcome == abi::Outcome::won; }
    [[nodiscard]] bool lost() const { return moment().outcome == abi::Outcome::lost; }
    /// Seconds into the outro; 0 before it.
    [[nodiscard]] float since_result() const { return moment().since_result; }
    /// The best value so far of what the course ranks by first.
    [[nodiscard]] std::optional<int> best() const;
    [[nodiscard]] Language language() const { return moment().language; }
    [[nodiscard]] Device device() const { return moment().device; }
    [[nodiscard]] bool reduced_motion() const { return moment().reduced_motion; }
    [[nodiscard]] std::string_view key_name(Button button) const;

private:
    [[nodiscard]] const abi::Moment& moment() const { return surface_.moment; }
    [[nodiscard]] std::string translate(const Words& words, Language language) const;
    [[nodiscard]] float width_of(std::string_view words, float size) const;
    void set(const State& state);
    void letter(std::string_view words, Vec2 at, const TextStyle& style);

    void add_arc(Vec2 centre, Vec2 radii, float from_angle, float to_angle);
    void add_outline(const Shape& shape, float grown);
    void add_capsule(Vec2 from, Vec2 to, float radius);
    void close_contour();
    void paint(Colour colour);

    const abi::Surface& surface_;
    State state_;
    std::vector<Vec2> points_;
    std::vector<int> contour_ends_;
};

}  // namespace ennichi

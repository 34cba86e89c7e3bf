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
    std::string_view
        font{};  ///< A font in the game's assets. With none named, it is the one called "font", or the house font.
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
    /// A sprite that is a grid of frames or tiles, each of this many pixels: `Canvas::Sheet hero{"hero", 16, 24}`.
    struct Sheet {
        std::string_view name;
        int width = 0, height = 0;
        int gap = 0;  ///< The pixels between one and the next.

        struct Frame {
            std::string_view name;
            abi::Cell cell;
        };
        /// They count from 0, row by row. A negative one is drawn as nothing.
        [[nodiscard]] constexpr Frame operator[](int number) const { return {name, {width, height, gap, number}}; }
    };

    /// Looks at a world that is larger than the screen, or is measured in other units.
    struct Camera {
        Vec2 centre = screen.centre();  ///< The point of the world that is in the middle of the screen.
        float zoom = 1;
        float angle = 0;

        [[nodiscard]] Transform transform() const {
            return Transform::of(screen.centre(), {zoom, zoom}, -angle) * Transform{.origin = -centre};
        }
        [[nodiscard]] Vec2 to_screen(Vec2 in_world) const { return transform()(in_world); }
        [[nodiscard]] Vec2 to_world(Vec2 on_screen) const { return transform().inverse()(on_screen); }
    };

    /// How a player's character is drawn.
    struct Pose {
        float scale = 0.5F;  ///< At 1 it is about 200 wide and 240 high, ears and all.
        Vec2 stretch{1, 1};  ///< A negative x turns it round.
        float angle = 0;
        float alpha = 1;
        std::optional<Mood> mood{};  ///< With none, it reacts to its score, to going out and to the result.
    };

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

    /// `name` is a picture in the game's assets, without its ending, or a shared one. It is drawn by its centre.
    void sprite(std::string_view name, Vec2 at, const Look& look = {});
    /// As large as fits.
    void sprite(std::string_view name, Circle within, const Look& look = {});
    /// Stretched to fill.
    void sprite(std::string_view name, Rect box, const Look& look = {});
    /// The same three, for one frame of a sheet: `canvas.sprite(hero[2], at)`.
    void sprite(Sheet::Frame frame, Vec2 at, const Look& look = {});
    void sprite(Sheet::Frame frame, Circle within, const Look& look = {});
    void sprite(Sheet::Frame frame, Rect box, const Look& look = {});
    /// Fills the box and keeps its shape, as suits a photo. What is left over is cut off.
    void cover(std::string_view name, Rect box = screen, const Look& look = {});

    /// On a party course, who is in each seat.
    [[nodiscard]] std::span<const abi::Figure> players() const {
        return {surface_.figures.data(), static_cast<std::size_t>(surface_.figure_count)};
    }
    /// A player's character, by its middle. Its feet are 120 below that, at scale 1.
    void character(const abi::Figure& player, Vec2 at, const Pose& pose);
    void character(const abi::Figure& player, Vec2 at);
    /// Its head alone, about 150 wide at scale 1.
    void portrait(const abi::Figure& player, Vec2 at, const Pose& pose);

    /// Its middle is at the height of `at`. Only "\n" breaks a line.
    void text(const Words& words, Vec2 at, const TextStyle& style = {});
    /// Two lines around `at`: the player's language over the other, smaller one.
    void label(const Words& words, Vec2 at, const TextStyle& style = {});
    /// Lines wrapped to `max_width`, downward from `at`. Returns their height.
    float paragraph(const Words& words, Vec2 at, const TextStyle& style);
    [[nodiscard]] float text_width(const Words& words, float size, std::string_view font = {}) const;
    [[nodiscard]] std::string translate(const Words& words) const { return translate(words, language()); }
    /// The words in the other language; empty if they are the same there.
    [[nodiscard]] std::string second_language(const Words& words) const;

    Scope view(const View& view);
    /// A view through the camera. In this frame, bursts and floating text are in its world too.
    Scope camera(const Camera& camera);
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
    /// `Context::beat()`, smoothly.
    [[nodiscard]] float beat() const { return surface_.pulse.beat_at(seconds()); }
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
    [[nodiscard]] abi::Sprite placed(std::string_view name, Vec2 at, const Look& look) const;
    void set(const State& state);
    void use_font(std::string_view name) const;
    void letter_lines(std::string_view words, Vec2 at, const TextStyle& style);
    void letter(std::string_view words, Vec2 at, const TextStyle& style);

    void add_arc(Vec2 centre, Vec2 radii, float from_angle, float to_angle);
    void add_outline(const Shape& shape, float grown);
    void add_segment(Vec2 from, Vec2 to, float radius, bool is_first);
    void close_contour();
    void paint(Colour colour);

    const abi::Surface& surface_;
    State state_;
    mutable std::string font_;  // The one that the surface was last told of.
    std::vector<Vec2> points_;
    std::vector<int> contour_ends_;
};

}  // namespace ennichi

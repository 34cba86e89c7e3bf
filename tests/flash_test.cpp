// Flashes, filmed over real play.
#include "host/menu/stalls.hpp"
#include "stage/flash_meter.hpp"
#include "support/viewer.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

constexpr double top_speed = 1.75;

struct Camera : Viewer {
    Camera() : Viewer(FlashMeter::size) {}

    /// It stops early once `over` says so.
    void film(const std::string& what, double seconds, const std::function<bool()>& over) {
        FlashMeter meter;
        for (int frame = 0; frame < seconds * FlashMeter::frames_per_second && !over(); ++frame) {
            wait(1.0 / FlashMeter::frames_per_second);
            meter.see(look());
        }
        const Vec2 at = meter.worst_field.centre();
        CHECK_MESSAGE(meter.passes(), fmt::format("{}: {:.1f}% around ({}, {}) after {:.1f} s", what, 100 * meter.worst,
                                                  at.x, at.y, meter.worst_at));
        worst = std::max(worst, {meter.worst, what});
    }
    void film(const std::string& what, double seconds, const Stage& stage) {
        film(what, seconds, [&] { return stage.done(); });
    }
    ~Camera() {
        MESSAGE(fmt::format("the most that flashed is {:.1f}% of a field, in {}", 100 * worst.first, worst.second));
    }

    std::pair<double, std::string> worst;
};

/// A square of `side` pixels, whose lower half may lag by some frames.
bool square_passes(int flashes_a_second, int side, std::uint32_t dark, std::uint32_t light, int lag = 0) {
    FlashMeter meter;
    for (int frame = 0; frame < 2 * FlashMeter::frames_per_second; ++frame) {
        Image picture(FlashMeter::size);
        for (int y = 0; y < side; ++y) {
            const int shown = std::max(frame - (y < side / 2 ? 0 : lag), 0);
            const bool lit = 2 * shown * flashes_a_second / FlashMeter::frames_per_second % 2 == 1;
            std::fill_n(&picture.pixels[(30 + y) * picture.size.width + 50], side, lit ? light : dark);
        }
        meter.see(picture);
    }
    return meter.passes();
}

}  // namespace

TEST_CASE("the flash meter fails what WCAG fails, and only that") {
    CHECK_FALSE(square_passes(4, 17, 0x000000, 0xFFFFFF));
    CHECK_FALSE(square_passes(15, 17, 0x000000, 0x606060));
    CHECK_FALSE(square_passes(5, 17, 0x666666, 0xD00000));  // Red, though hardly lighter than the grey.
    CHECK(square_passes(3, 40, 0x000000, 0xFFFFFF));        // Slow enough,
    CHECK(square_passes(15, 15, 0x000000, 0xFFFFFF));       // small enough,
    CHECK(square_passes(15, 40, 0x000000, 0x505050));       // faint enough,
    CHECK(square_passes(15, 40, 0xE8E8E8, 0xFFFFFF));       // and light enough.
}

TEST_CASE("a patch flashes as one though half of it is up to 50 ms late") {
    for (const int frames_late : {0, 1, 2, 3}) CHECK_FALSE(square_passes(5, 21, 0x000000, 0xFFFFFF, frames_late));
}

TEST_CASE_FIXTURE(Camera, "no game flashes more than three times a second") {
    for (const GameRef& game : built_games().games())
        for (const auto& course : game->courses) {
            if (course->kind == CourseKind::full && course != game->courses.front()) continue;
            const std::string name = game->id + " " + course->id;
            film(name + " (level 3, seed 1)", course->is_shared() ? 52 : 12, show({game, course, top_level, 1}));
            if (course->kind == CourseKind::full || course->is_shared()) continue;
            for (const char* bot : {"expert", "idle"}) {
                Stage& hurried = show({game, course, top_level, 2}, bot);
                hurried.speed = top_speed;
                film(name + " (level 3, seed 2, top speed, " + bot + ")", 24, hurried);
            }
        }
}

TEST_CASE_FIXTURE(Camera, "nor does the street, a Rush at top speed or a Party") {
    open([this] { navigator.open_menu(); });
    int frame = 0;
    film("the street", std::ssize(stalls_of(host.library)), [&] {
        if (++frame % FlashMeter::frames_per_second == 0) tap(Button::right);
        return false;
    });

    open([this] { navigator.open_rush({.lineup = alone(services.controllers, "expert"), .seed = 1}); });
    for (int second = 0; second < 300 && app.stage()->speed != doctest::Approx(top_speed); ++second) wait(1);
    REQUIRE(app.stage()->speed == doctest::Approx(top_speed));
    film("a Rush at top speed", 90, [] { return false; });

    const LineupRef lineup = alone(services.controllers);
    for (int cpu = 1; cpu < most_players; ++cpu) lineup->players.push_back(lineup->contestant(cpu));
    open([&] { navigator.open_party(lineup, {PartyChoice::Kind::brief_party}); });
    int on_the_podium = 0;
    film("a Party", 300, [&] { return scene() == "podium" && ++on_the_podium > 8 * FlashMeter::frames_per_second; });
    CHECK(on_the_podium > 0);
}

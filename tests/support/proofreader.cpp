#include "support/proofreader.hpp"

#include "stage/canvas_backend.hpp"

namespace ennichi::test {
namespace {

constexpr Size window{320, 180};
constexpr float scale = window.width / screen.width;

/// The share of a box in which two pictures differ clearly.
float share_that_differs(const Image& one, const Image& other, Rect box) {
    const Box pixels = Box::nearest(Transform::of({}, {scale, scale}).bounds(screen.overlap(box.shrunk(1 / scale))));
    int differing = 0;
    for (int y = pixels.y; y < pixels.y + pixels.height; ++y)
        for (int x = pixels.x; x < pixels.x + pixels.width; ++x) {
            const auto green = [&](const Image& image) {
                return static_cast<int>(image.pixels[y * window.width + x] >> 8U & 255U);
            };
            differing += std::abs(green(one) - green(other)) > 100 ? 1 : 0;
        }
    return pixels.empty() ? 1 : static_cast<float>(differing) / (pixels.width * pixels.height);
}

}  // namespace

Proofreader::Proofreader() : Viewer(window) {
    CanvasBackend::on_lettering = [this](const abi::Lettering& line, float pixels_per_unit) {
        read(line, pixels_per_unit == scale);
    };
}

Proofreader::~Proofreader() { CanvasBackend::on_lettering = {}; }

void Proofreader::read_screen() {
    const std::set<std::string> before = faults_now();
    wait(0.3);
    for (const std::string& fault : faults_now())
        if (before.contains(fault) && reported_.insert(fault).second)
            FAIL_CHECK(scene(), " ", app.stage() != nullptr ? app.stage()->spec().game->id : "", ": ", fault);
    CHECK(services.assets.missing().empty());
    ++screens_;
}

void Proofreader::read_screen(const Action& opener) {
    open(opener);
    wait(0.5);
    read_screen();
}

std::set<std::string> Proofreader::faults_now() {
    faults_.clear();
    for (const Language language : {Language::english, Language::japanese})
        for (const Controller hand : {left_keys, right_keys, Controller{Device::pad, 7}, mouse}) {
            if (language == Language::japanese && hand == right_keys) continue;  // Keys have one name.
            services.preferences.language = language;
            services.controllers.in_hand = hand;
            if (hand == left_keys)
                look_for_hidden_lines();
            else
                look();
        }
    return faults_;
}

/// With every line blocked out in black, and then in white, the two pictures differ wherever a line can be seen. One
/// that is wholly hidden is behind another screen.
void Proofreader::look_for_hidden_lines() {
    CanvasBackend::letters_blocked_out = rgb(0x000000);
    const Image black = look();
    lines_.clear();
    CanvasBackend::letters_blocked_out = rgb(0xFFFFFF);
    const Image white = look();
    CanvasBackend::letters_blocked_out.reset();

    std::vector<Line> seen;
    for (const Line& line : lines_) {
        const float share = share_that_differs(black, white, line.box);
        if (share < 0.02F) continue;
        if (share < 0.85F) faults_.insert(line.words + " is covered");
        for (const Line& other : seen) {
            const Rect both = line.box.overlap(other.box);
            if (both.width > 4 && both.height > 4 && other.words != line.words)
                faults_.insert(line.words + " overlaps " + other.words);
        }
        if (share >= 0.85F) seen.push_back(line);
    }
}

void Proofreader::read(const abi::Lettering& line, bool fills_the_window) {
    const std::string words(line.words.view());
    if (words.empty() || line.alpha <= 0) return;
    if (all_words_.insert(words).second) CHECK_MESSAGE(services.graphics.font.missing_from(words).empty(), words);
    const float width = services.graphics.font.width(words);
    const Rect box = line.place.bounds(Rect::around({}, Vec2{width, 0.9F} * line.size));
    if (line.size * length(line.place.down) < 21.95F) faults_.insert(words + " is under 22 px");
    if (box.x < 0 || box.y < 0 || box.right() > screen.width || box.bottom() > screen.height)
        faults_.insert(words + " is off the screen");

    // Of a slanted line, the box holds much else.
    const bool is_level = std::abs(line.place.across.y) * width * line.size < 8;
    if (fills_the_window && is_level && line.alpha > 0.9F)
        lines_.push_back({words, line.place.bounds(Rect::around({}, Vec2{width, 0.8F} * line.size))});
}

}  // namespace ennichi::test

#include "host/decor.hpp"

namespace ennichi {

using namespace palette;

void draw_street(Canvas& canvas) {
    canvas.backdrop("street");
    kit::firework(canvas, {{842, 112}, 110}, sakura);
    kit::firework(canvas, {{494, 56}, 68}, teal);
    kit::firework(canvas, {{668, 50}, 46}, gold);
    kit::firework(canvas, {{52, 186}, 46}, sky);
    constexpr std::array colours{vermilion, gold, sakura, paper};
    for (int index = 0; index < 21; ++index) {
        const float x = 12 + index * 62.8F;
        kit::lantern(canvas, {x, 238 + 22 * std::abs(sine(pi * x / 427))}, colours[index % colours.size()], 0.75F);
    }
}

void draw_night(Canvas& canvas) {
    canvas.backdrop("night");
    constexpr std::array colours{vermilion, gold, sakura};
    for (int index = 0; index < 3; ++index) {
        const float drop = 26 - index * index * 6.0F;
        kit::lantern(canvas, {34 + index * 72, drop}, colours[index]);
        kit::lantern(canvas, {1246 - index * 72, drop}, colours[2 - index]);
    }
}

Rect stall_window(Vec2 at, float scale) { return Rect::around(at + Vec2{0, -15.5F} * scale, Vec2{400, 225} * scale); }

void draw_big_stall(Canvas& canvas, Vec2 at, Colour colour, float scale) {
    canvas.sprite("big-stall-cloth", at, {.scale = scale, .tint = colour});
    canvas.sprite("big-stall", at, {.scale = scale});
}

void draw_medal(Canvas& canvas, int medal, Vec2 at, float scale) {
    canvas.sprite(std::array{"medal-none", "medal-bronze", "medal-silver", "medal-gold"}[medal], at, {.scale = scale});
}

std::string value_text(const Measure& measure, int value) {
    return measure.name == "ticks" ? fmt::format("{:.2f}", value * seconds_per_tick) : kit::grouped(value);
}

Words measure_name(const Measure& measure, const Texts& texts) {
    if (const auto own = texts.find(measure.name); own != texts.end()) return own->second;
    return measure.name == "score" || measure.name == "ticks" ? "@" + measure.name : measure.name;
}

void draw_board(Canvas& canvas, Rect box, std::span<const Score> scores, const Course& course, std::string_view mine) {
    constexpr float pitch = 48;
    constexpr std::array discs{gold, rgb(0xCDD5F0), wood, paper};
    const Measure& measure = course.shown_measure();
    int place = 0;
    for (int row = 0; (row + 1) * pitch <= box.height; ++row) {
        const Rect line{box.x, box.y + row * pitch, box.width, pitch - 6};
        const Score* score = row < std::ssize(scores) ? &scores[row] : nullptr;
        if (score == nullptr || row == 0 || std::is_neq(course.compare(score->result, scores[row - 1].result)))
            place = row;
        const bool lit = score != nullptr && score->identity == mine;
        canvas.fill(Rounded{line}, lit ? gold : mix(paper, place == 0 ? gold : wood, place == 0 ? 0.35F : 0.2F));
        const Vec2 left = line.at(0, 0.5F);
        canvas.shape(Circle{left + Vec2{22, 0}, 17}, discs[std::min(place, 3)], 3);
        canvas.text(place + 1, left + Vec2{22, 0}, {.size = 22, .colour = ink});
        const std::string value = score != nullptr ? value_text(measure, measure.of(score->result)) : "-";
        canvas.text(value, line.at(1, 0.5F) - Vec2{16, 0},
                    {.size = 30, .colour = ink, .align = Align::right, .max_width = line.width - 70});
        // The day, as "01-02", where there is room.
        if (score != nullptr && score->played_at.size() >= 10 && canvas.text_width(value, 30) < line.width - 146)
            canvas.text(score->played_at.substr(5, 5), left + Vec2{50, 0},
                        {.size = 22, .colour = indigo, .align = Align::left});
    }
}

}  // namespace ennichi

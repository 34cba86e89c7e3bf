#include "host/decor.hpp"

#include "system/platform.hpp"

namespace ennichi {

using namespace palette;

std::string short_time(const Score& score) {
    const std::string now = local_time();
    const std::string& time = score.time(now);
    if (time.size() != now.size()) return "";
    return date_of(time) == date_of(now) ? time.substr(11, 5) : time.substr(5, 5);
}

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

Words sort_of(const Course& course) {
    if (!course.is_shared()) return "@side-by-side";
    if (course.teams.size() == 2) return Wording{"{} vs {}", "{} たい {}"}(course.teams[0], course.teams[1]);
    return course.teams.empty() ? "@all-against-all" : "@all-together";
}

Words measure_name(const Measure& measure, const Texts& texts) {
    if (const auto own = texts.find(measure.name); own != texts.end()) return own->second;
    return measure.name == "score" || measure.name == "ticks" ? "@" + measure.name : measure.name;
}

std::optional<int> best_value(const Boards& boards, const RunSpec& spec) {
    const std::vector<Score>& board = boards.board(BoardKey::of(spec));
    if (board.empty() || spec.course->imported) return std::nullopt;
    return spec.course->shown_measure().of(board.front().result);
}

void draw_board_row(Canvas& canvas, Rect line, int rank, const Score* score, const Course& course, bool lit) {
    constexpr std::array discs{gold, rgb(0xCDD5F0), wood, paper};
    const Colour unlit = rank == 1 ? mix(paper, gold, 0.35F) : mix(paper, wood, 0.2F);
    canvas.fill(Rounded{line}, lit ? gold : unlit);
    const float disc = std::max(34.0F, canvas.text_width(rank, 22) + 14);
    const Vec2 left = line.at(0, 0.5F);
    canvas.shape(Rounded{{left.x + 5, left.y - 17, disc, 34}, 17}, discs[std::min(rank, 4) - 1], 3);
    canvas.text(rank, left + Vec2{5 + disc / 2, 0}, {.size = 22, .colour = ink});

    const Measure& measure = course.shown_measure();
    const std::string value = score != nullptr ? value_text(measure, measure.of(score->result)) : "-";
    const bool named = score != nullptr && !score->name.empty();
    const float room = line.width - disc - 36;
    const float value_width = std::min(canvas.text_width(value, 30), named ? room * 0.45F : room);
    canvas.text(value, line.at(1, 0.5F) - Vec2{14, 0},
                {.size = 30, .colour = ink, .align = Align::right, .max_width = value_width});
    const Vec2 at = left + Vec2{disc + 14, 0};
    if (named) {
        canvas.text(verbatim(score->name), at,
                    {.size = 28, .colour = ink, .align = Align::left, .max_width = room - value_width});
    } else if (score != nullptr && room - value_width > 72) {
        canvas.text(verbatim(short_time(*score)), at, {.size = 22, .colour = indigo, .align = Align::left});
    }
}

void draw_board(Canvas& canvas, Rect box, std::span<const Score> scores, const Course& course, std::string_view mine) {
    constexpr float pitch = 48;
    int rank = 1;
    for (int row = 0; (row + 1) * pitch <= box.height; ++row) {
        const Score* score = row < std::ssize(scores) ? &scores[row] : nullptr;
        const bool ties =
            score != nullptr && row > 0 && std::is_eq(course.compare(score->result, scores[row - 1].result));
        if (!ties) rank = row + 1;
        draw_board_row(canvas, {box.x, box.y + row * pitch, box.width, pitch - 6}, rank, score, course,
                       score != nullptr && score->identity == mine);
    }
}

void draw_board_card(Canvas& canvas, Rect box, const Words& title, std::span<const Score> scores,
                     const Course& course) {
    const std::array roof{box.at(0, 0) + Vec2{-8, 30}, box.at(0.5F, 0), box.at(1, 0) + Vec2{8, 30}};
    kit::card(canvas, {box.x, box.y + 24, box.width, box.height - 24}, paper, 14);
    canvas.fill(std::array{roof[0], roof[1], roof[2]}, paper);
    canvas.line(roof, 23, ink);
    canvas.line(roof, 13, vermilion);
    canvas.shape(Circle{roof[1], 9}, gold, 4);
    canvas.label(title, box.at(0.5F, 0) + Vec2{0, 66},
                 {.size = 32, .colour = ink, .max_width = box.width - 60, .second = vermilion});
    draw_board(canvas, {box.x + 20, box.y + 104, box.width - 40, box.height - 116}, scores, course);
}

}  // namespace ennichi

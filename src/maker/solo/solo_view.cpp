#include "maker/rules.hpp"
#include "maker/solo/solo_scene.hpp"
#include "ui/form.hpp"
#include "ui/note_scene.hpp"

namespace ennichi {
namespace {

using namespace palette;

constexpr Rect stage_box{16, 16, 1024, 576}, side{1056, 12, 212, 584};

struct Badge {
    const char* sprite;
    Phrase words;
    Colour colour;
};

Badge badge_of(std::optional<Proof::Kind> kind) {
    if (!kind) return {"medal-none", {"Trying...", "かくにんちゅう"}, paper};
    switch (*kind) {
    case Proof::Kind::none: return {"medal-none", {"Win it!", "かってみよう"}, gold};
    case Proof::Kind::stale: return {"cross", {"Win it again!", "もういちど！"}, sakura};
    case Proof::Kind::record: return {"tick", {"You won", "かちました"}, matcha};
    case Proof::Kind::needless: return {"tick", {"Endless", "エンドレス"}, matcha};
    default: return {"tick", {"A bot wins", "じどうで かてる"}, matcha};
    }
}

void banner(Canvas& canvas, const Words& headline, const Words& hint, Colour colour) {
    const Rect box{340, 520, 600, 140};
    kit::dark_card(canvas, box, 28, colour);
    canvas.text(headline, box.at(0.5F, 0.34F), {.size = 52, .colour = colour, .max_width = 560});
    canvas.text(hint, box.at(0.5F, 0.76F), {.size = 28, .max_width = 560});
}

}  // namespace

void SoloScene::draw(Canvas& canvas) {
    const Rect box = fills_window_ ? screen : stage_box;
    if (!fills_window_) {
        canvas.clear(night);
        canvas.shape(Rounded{box.grown(4), 6}, indigo, 4);
    }
    if (stage_) {
        stage_->draw(box);
        if (!fills_window_) {
            stage_->spec().course->is_shared() ? draw_seating(canvas) : draw_proofs(canvas);
            draw_keys(canvas);
        }
    }
    const auto view = canvas.view({.at = box.at(0, 0), .scale = box.width / screen.width});
    if (stage_) draw_over_stage(canvas);
    draw_trouble(canvas);
}

void SoloScene::draw_over_stage(Canvas& canvas) const {
    const Result result = stage_->report().result();
    const Course& course = *stage_->spec().course;
    if (stage_->report().failure) return;
    if (stage_->done()) {
        const Phrase hint = result.success && slowed_
                                ? Phrase{"Slow motion proves nothing", "スローでは しょうこに なりません"}
                                : Phrase{"R again, N another seed", "R で もういちど、N で べつのシード"};
        const Phrase outcome =
            Wording(result.success ? Wording{"Won! {}", "かち！ {}"} : Wording{"Lost. {}", "まけ {}"})(result.score);
        banner(canvas,
               course.is_shared() && course.teams.size() != 1
                   ? Wording{"Your place: {}", "{}い"}(result.seats.at(0).place)
                   : outcome,
               hint, result.success ? gold : sky);
    } else if (paused_) {
        const Rect pill{440, 16, 400, 60};
        kit::dark_card(canvas, pill, 30, gold);
        canvas.text(Wording{"Paused at tick {}", "ポーズ tick {}"}(stage_->tick()), pill.centre(), {.size = 28});
    } else if (since_start_ < lead_in) {
        command(canvas, course.command.empty() ? Phrase{"Ready?", "よーい"} : course.command, screen.centre(),
                since_start_);
    }
}

void SoloScene::draw_proofs(Canvas& canvas) const {
    const RunSpec& spec = stage_->spec();
    kit::dark_card(canvas, side, 20);
    const TextStyle small{.size = 22, .max_width = side.width - 24};
    canvas.text(Phrase{"Proofs", "かった しょうこ"}, side.at(0.5F, 0) + Vec2{0, 34},
                {.size = 28, .colour = gold, .max_width = small.max_width});
    for (int level = 1; level <= spec.course->levels(); ++level) {
        const Rect row{side.x + 10, side.y - 32 + level * 98, side.width - 20, 88};
        const Badge badge = badge_of(proofs_->of(options_.course, level));
        canvas.shape(Rounded{row, 14}, level == spec.level ? indigo : night, 3);
        if (level == spec.level) canvas.stroke(Rounded{row, 14}, 3, gold);
        canvas.sprite(badge.sprite, Circle{row.at(0, 0) + Vec2{32, 28}, 18});
        canvas.text(Wording{"Level {}", "レベル {}"}(level), row.at(0, 0) + Vec2{116, 28}, {.size = 26});
        canvas.text(badge.words, row.at(0.5F, 0.74F),
                    {.size = 22, .colour = badge.colour, .max_width = row.width - 16});
    }
    if (const int wanting = proofs_->wanting_outside(options_.course); wanting > 0)
        canvas.paragraph(Wording{"{} to win in other courses", "ほかのコースに\nあと {}"}(wanting),
                         side.at(0.5F, 0) + Vec2{0, 380}, small);
    Mood mood = stage_->report().result().success ? Mood::joy : Mood::smile;
    if (!errors_.empty() || stage_->report().failure) mood = Mood::alarm;
    kit::mascot(canvas, side.at(0.5F, 1) - Vec2{0, 84}, 0.55F, mood);
}

void SoloScene::draw_seating(Canvas& canvas) const {
    kit::dark_card(canvas, side, 20);
    const std::array<std::tuple<const char*, Phrase, Words>, 3> rows{
        {{"J", {"Seats", "にんずう"}, stage_->status().seating.count},
         {"K", {"People", "ひと"}, people_},
         {"B", {"Rivals", "あいて"}, rivals[rival_]}}};
    for (Vec2 at = side.at(0, 0) + Vec2{16, 24}; const auto& [key, label, value] : rows) {
        draw_key(canvas, key, {at.x, at.y, 38, 34});
        canvas.text(label, at + Vec2{48, 17}, {.size = 26, .align = Align::left});
        canvas.text(value, at + Vec2{48, 58}, {.size = 30, .colour = gold, .align = Align::left});
        at.y += 110;
    }
    kit::mascot(canvas, side.at(0.5F, 1) - Vec2{0, 84}, 0.55F, errors_.empty() ? Mood::smile : Mood::alarm);
}

void SoloScene::draw_keys(Canvas& canvas) const {
    Vec2 at{20, 634};
    const auto key = [&](const char* cap, const Words& words) {
        const float width = canvas.text_width(cap, 22) + 24;
        draw_key(canvas, cap, {at.x, at.y - 17, width, 34});
        canvas.text(words, at + Vec2{width + 10, 0}, {.size = 24, .align = Align::left, .max_width = 300});
        at.x += width + std::min(canvas.text_width(words, 24), 300.0F) + 40;
    };
    key("Tab", Wording{"Course {}", "コース {}"}(options_.course));
    key("1 2 3", Wording{"Level {}", "レベル {}"}(stage_->spec().level));
    key("N", Wording{"Seed {}", "シード {}"}(options_.seed));
    const Controllers& keyboard = app_.services.controllers;
    key((keyboard.printed_on("-") + ' ' + keyboard.printed_on("=")).c_str(),
        Wording{"Speed ×{}", "はやさ ×{}"}(stage_->speed));
    at = {20, 684};
    key("R", Phrase{"Restart", "やりなおし"});
    key("P", Phrase{"Pause", "ポーズ"});
    key("L", Phrase{"日本語", "English"});
    key("H", Phrase{"Full size", "ひろげる"});
    key("F3", "@meter-key");
    key("F8", "@report-key");
    if (!options_.watch) return;
    canvas.text(workbench_.building() ? Phrase{"Building...", "ビルドちゅう"} : Phrase{"Watching", "へんこう まち"},
                {side.centre().x, 684}, {.size = 24, .colour = workbench_.building() ? gold : mist});
}

void SoloScene::draw_trouble(Canvas& canvas) const {
    Phrase headline;
    std::string detail;
    if (!errors_.empty()) {
        headline = {"It does not build", "ビルドできません"};
        detail = errors_.report("", canvas.language());
    } else if (!failure_.empty()) {
        headline = Wording{"The game stopped at tick {}", "tick {} で ゲームが とまりました"}(stage_->tick());
        detail = failure_.report("", canvas.language());
    } else if (!warnings_.empty()) {
        headline = {"This will fail the check", "このままでは チェックに とおりません"};
        detail = warnings_.report("", canvas.language());
    } else if (stage_ && !stage_->assets().missing().empty()) {
        headline = {"Missing", "みつかりません"};
        detail = listed(stage_->assets().missing());
    } else {
        return;
    }
    float height = failure_.empty() && warnings_.empty() ? 130 : 230;
    if (!errors_.empty()) height = 270;
    const Rect card{20, 700 - height, 1240, height};
    kit::card(canvas, card);
    canvas.text(headline, card.at(0, 0) + Vec2{28, 36}, {.size = 36, .colour = vermilion, .align = Align::left});
    const auto inside = canvas.clip(card.shrunk(14));
    canvas.paragraph(Phrase::same(fmt::format("{:.500}", detail)), card.at(0, 0) + Vec2{28, 84},
                     {.size = 28, .colour = ink, .align = Align::left, .max_width = card.width - 56});
}

}  // namespace ennichi

#include "host/decor.hpp"
#include "host/menu/preview.hpp"
#include "host/menu/stalls.hpp"
#include "host/play/replay.hpp"
#include "host/wall/record_watch.hpp"
#include "host/wall/wall.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using namespace palette;

constexpr Rect picture{56, 176, 648, 364}, close_box{24, 24, 220, 60};
constexpr int boards_shown = 3, winners_shown = 6, longest_replay = ticks(25);
constexpr float seconds_of_cheering = 9, seconds_on_a_page = 10;

class WallScene : public Scene {
public:
    WallScene(StageServices& services, GameLibrary& library, ScoreBook& scores, Club& club, bool has_buttons)
        : Scene("wall", Role::attract), services_(services), library_(library), scores_(scores), club_(club),
          has_buttons_(has_buttons), watch_(scores, library.catalogue()), preview_(services, library, scores.now()) {}

    void tick(const Input& input) override {
        if (has_buttons_ && input.clicked(close_box)) close();
    }

    void advance(double seconds) override {
        effects_.advance(static_cast<float>(seconds));
        if (age() >= next_look_ || edition_ != library_.edition()) look();
        if (is_closing()) return replay_.reset();
        if (replay_) {
            replay_->stages().update();
            if (replay_->stages().ready() && !replay_->advance(seconds) && !is_cheering()) replay_next();
        } else {
            preview_.advance(seconds);
        }
    }

    void draw(Canvas& canvas) override {
        draw_night(canvas);
        if (is_closing()) {
            draw_winners(canvas);
        } else {
            draw_stall(canvas);
            draw_boards(canvas);
            draw_visitors(canvas, {210, 590, 530, 110});
            kit::mascot(canvas, {104, 622}, 0.68F, is_cheering() ? Mood::joy : Mood::smile);
        }
        club_.draw_banner(canvas, {304, 8, 672, 104});
        effects_.draw(canvas);
        const Controllers& controllers = services_.controllers;
        if (!has_buttons_ || controllers.in_hand.device != Device::pointer || controllers.idle_seconds > 4) return;
        kit::card(canvas, close_box, close_box.contains(controllers.pointer) ? gold : paper, 30);
        canvas.text("@quit", close_box.centre() - Vec2{0, 4}, {.size = 30, .colour = ink});
    }

private:
    [[nodiscard]] bool is_closing() const {
        return scores_.notes().value(date_of(scores_.now()), Note::Kind::closing) != 0;
    }
    [[nodiscard]] bool is_cheering() const { return news_ && age() < news_at_ + seconds_of_cheering; }
    [[nodiscard]] const std::vector<Score>& board(const BoardKey& key) const {
        return scores_.board(key, Period::today);
    }
    [[nodiscard]] const Course& course(const BoardKey& key) const { return *key.course_in(library_.catalogue()); }
    /// As it now stands, if it still stands first.
    [[nodiscard]] const Score* champion() const {
        if (!playing_ || board(playing_->board).empty()) return nullptr;
        const Score& first = board(playing_->board).front();
        return first.identity == playing_->identity ? &first : nullptr;
    }
    [[nodiscard]] std::string value_of(const Score& score) const {
        const Measure& measure = course(score.board).shown_measure();
        return value_text(measure, measure.of(score.result));
    }

    /// Twice a second, it sees how the boards stand.
    void look() {
        next_look_ = age() + 0.5F;
        const std::vector<Stall> stalls = stalls_of(library_);
        if (std::exchange(edition_, library_.edition()) != library_.edition()) {
            playing_.reset();
            std::vector<RunSpec> specs;
            for (const Stall& stall : stalls) specs.insert(specs.end(), stall.preview.begin(), stall.preview.end());
            preview_.show(specs);
        }
        keys_ = scores_.keys();
        std::erase_if(keys_, [this](const BoardKey& key) { return board(key).empty(); });
        std::ranges::sort(keys_, {}, [this](const BoardKey& key) { return std::pair(-std::ssize(board(key)), key); });
        played_ = static_cast<int>(keys_.size());
        for (const Stall& stall : stalls)
            if (stall.board && board(*stall.board).empty() && keys_.size() < boards_shown)
                keys_.push_back(*stall.board);
        visitors_ = scores_.notes().visitors(scores_.day_began());

        if (const std::optional<Score> news = watch_.take_news()) {
            news_ = true;
            news_at_ = age();
            for (const Vec2 at : {Vec2{160, 300}, Vec2{600, 300}, Vec2{1010, 240}})
                effects_.burst(at, gold, 40, Particles::confetti);
            replay(*news);
        } else if (champion() == nullptr || !replay_) {
            replay_next();
        }
    }

    void replay_next() {
        news_ = false;
        replay_.reset();
        const int next = playing_ ? place_of(playing_->board) + 1 : 0;
        playing_.reset();
        if (played_ > 0 && !is_closing() && !board(keys_[next % played_]).empty())
            replay(board(keys_[next % played_]).front());
    }

    /// Of a long run, only the end.
    void replay(const Score& score) try {
        playing_ = score;
        replay_.emplace(services_, library_.catalogue(), scores_.record_of(score));
        replay_->seek(replay_->length() - longest_replay);
    } catch (const Error&) {
        replay_.reset();  // Its file has gone, and the next look takes the next board.
    }

    [[nodiscard]] int place_of(const BoardKey& key) const {
        return static_cast<int>(std::ranges::find(keys_, key) - keys_.begin());
    }

    struct Sign {
        Words title;
        Colour colour;
        std::string icon;
    };
    Sign sign_of(const BoardKey& key) {
        const GameRef game = library_.catalogue().find(key.game);
        if (!game) return {"@rush", gold, "icon-rush"};
        const bool is_its_first = game->courses.front()->id == key.course && key.level == 1;
        return {is_its_first ? game->title : board_title(key, library_.catalogue()), highlight(game->colour, 0.15F),
                library_.icon(*game)};
    }

    void draw_stall(Canvas& canvas) {
        const Score* shown = replay_ ? champion() : nullptr;
        canvas.fill(picture, indigo);
        if (shown == nullptr)
            preview_.draw(canvas, picture, "logo");
        else if (replay_->stages().ready())
            replay_->stages().draw(canvas, picture, 1, picture);
        const Colour cloth = shown != nullptr ? sign_of(shown->board).colour : teal;
        for (const float x : {picture.x - 24, picture.right()}) canvas.shape(Rect{x, 160, 24, 390}, vermilion, 4);
        for (int stripe = 0; stripe < 15; ++stripe)
            canvas.shape(Rounded{{20 + stripe * 48, 124, 48, 60}, 18}, stripe % 2 == 0 ? cloth : paper, 4);
        canvas.shape(Rounded{{20, 540, 720, 32}, 14}, wood, 4);
        kit::dark_card(canvas, {130, 118, 500, 58}, 24);
        if (shown == nullptr) return canvas.text("@be-the-first", {380, 147}, {.size = 28, .max_width = 460});
        canvas.sprite("crown", Vec2{172, 146}, {.scale = 0.9F});
        canvas.text(canvas.translate("@champions-run") + "  " + shown->name, {404, 147},
                    {.size = 28, .max_width = 400});
        const Vec2 from{230, 556}, to{710, 556},
            knob = mix(from, to, static_cast<float>(replay_->now()) / std::max(replay_->length(), 1));
        canvas.line(from, to, 12, ink);
        canvas.line(from, knob, 7, gold);
        canvas.sprite("lantern", knob, {.scale = 0.6F, .tint = vermilion});
        if (is_cheering()) draw_ribbon(canvas, *shown);
    }

    void draw_ribbon(Canvas& canvas, const Score& score) const {
        const auto view = canvas.view(
            {.at = {500, 474}, .scale = canvas.reduced_motion() ? 1 : kit::pop(age() - news_at_), .angle = -0.05F});
        for (const float side : {-1.0F, 1.0F})
            canvas.shape(std::array{Vec2{side * 150, -22}, Vec2{side * 226, -22}, Vec2{side * 204, 22},
                                    Vec2{side * 226, 66}, Vec2{side * 150, 66}},
                         shade(vermilion));
        kit::card(canvas, {-180, -56, 360, 112}, vermilion, 14);
        canvas.text("@new-record", {0, -24}, {.size = 44, .max_width = 330});
        canvas.text(verbatim(trimmed(score.name + "  " + value_of(score))), {0, 22},
                    {.size = 30, .colour = gold, .max_width = 330});
        for (const float side : {-1.0F, 1.0F}) canvas.sprite("star", Circle{{side * 176, -54}, 20});
    }

    /// The three among which the replay's is.
    void draw_boards(Canvas& canvas) {
        const std::array roof{Vec2{772, 150}, Vec2{1014, 124}, Vec2{1256, 150}};
        canvas.shape(std::array{Vec2{792, 150}, roof[1], Vec2{1236, 150}, Vec2{1236, 190}, Vec2{792, 190}}, paper);
        canvas.line(roof, 20, ink);
        canvas.line(roof, 11, vermilion);
        canvas.text("@todays-best", {1014, 164}, {.size = 30, .colour = ink});
        const int count = static_cast<int>(keys_.size());
        const int first = playing_ ? std::min(place_of(playing_->board) / boards_shown * boards_shown,
                                              std::max(count - boards_shown, 0))
                                   : 0;
        for (int row = 0; row < boards_shown && first + row < count; ++row) {
            const BoardKey& key = keys_[first + row];
            const Rect box{772, 188 + row * 172, 484, 164};
            kit::card(canvas, box);
            const Sign sign = sign_of(key);
            canvas.shape(Rounded{{box.x + 10, box.y + 10, 150, 138}, 12}, sign.colour, 3);
            canvas.fill(Rounded{{box.x + 16, box.y + 16, 138, 70}, 8}, night);
            canvas.sprite(sign.icon, Circle{{box.x + 85, box.y + 51}, 36});
            draw_title(canvas, sign.title, {box.x + 85, box.y + 117}, 140);
            draw_board(canvas, {box.x + 170, box.y + 11, 304, 144}, board(key), course(key),
                       is_cheering() && playing_ ? playing_->identity : "");
        }
    }

    /// A course's name goes under its game's.
    static void draw_title(Canvas& canvas, const Words& title, Vec2 at, float width) {
        std::string words = canvas.translate(title);
        if (canvas.text_width(verbatim(words), 24) > width) {
            const std::size_t gap = words.find(": ") != words.npos ? words.find(": ") + 1 : words.find(' ');
            if (gap != words.npos) words[gap] = '\n';
        }
        canvas.text(verbatim(replaced(words, ":\n", "\n")), at, {.size = 22, .colour = ink, .max_width = width});
    }

    void draw_visitors(Canvas& canvas, Rect box) const {
        kit::dark_card(canvas, box, 26);
        const std::string digits = std::to_string(visitors_);
        const float pitch = std::min(86.0F, 270.0F / digits.size());
        canvas.label("@visitors-today", box.at(0, 0.5F) + Vec2{22, 0},
                     {.size = 30, .align = Align::left, .max_width = 232, .second = gold});
        for (float x = box.right() - 12 - pitch * (digits.size() - 0.5F); const char digit : digits) {
            const Vec2 at{x, box.centre().y};
            canvas.glow({at, pitch}, fox.faded(0.3F));
            canvas.sprite("lantern", Circle{at, pitch * 0.58F}, {.tint = gold});
            canvas.text(digit - '0', at, {.size = pitch * 0.62F, .colour = ink});
            x += pitch;
        }
    }

    void draw_winners(Canvas& canvas) {
        for (int index = 0; index < 4; ++index)
            kit::firework(canvas, {{90 + index * 366, 170 + index % 2 * 20}, 80},
                          std::array{sakura, teal, gold, sky}[index]);
        canvas.text("@winners", {640, 160}, {.size = 60, .colour = white, .rim = paper, .lower = gold});
        const int pages = std::max((played_ + winners_shown - 1) / winners_shown, 1);
        const int first = static_cast<int>(age() / seconds_on_a_page) % pages * winners_shown,
                  count = std::min(played_ - first, winners_shown);
        for (int index = 0; index < count; ++index) {
            const BoardKey& key = keys_[first + index];
            if (board(key).empty()) continue;
            const Score& winner = board(key).front();
            const int row = index / 3, in_row = std::min(count - row * 3, 3);
            const Rect box = Rect::around(
                {640 + 410 * (index % 3 - (in_row - 1) / 2.0F), (count > 3 ? 304 : 390) + row * 188}, {392, 172});
            const Sign sign = sign_of(key);
            kit::card(canvas, box);
            canvas.shape(Rounded{{box.x + 10, box.y + 10, 150, 146}, 12}, sign.colour, 3);
            canvas.sprite(sign.icon, Circle{{box.x + 85, box.y + 54}, 40});
            draw_title(canvas, sign.title, {box.x + 85, box.y + 124}, 140);
            canvas.sprite("crown", Vec2{box.x + 274, box.y + 32});
            canvas.text(verbatim(winner.name.empty() ? short_time(winner) : winner.name), {box.x + 274, box.y + 82},
                        {.size = 42, .colour = ink, .max_width = 210});
            canvas.text(value_of(winner), {box.x + 274, box.y + 130},
                        {.size = 36, .colour = vermilion, .max_width = 210});
        }
        draw_visitors(canvas, {375, 594, 530, 110});
        canvas.sprite("crowd-left", Vec2{48, 648});
        canvas.sprite("crowd-right", Vec2{1200, 658});
        kit::mascot(canvas, {1010, 640}, 0.55F, Mood::joy);
    }

    StageServices& services_;
    GameLibrary& library_;
    ScoreBook& scores_;
    Club& club_;
    bool has_buttons_;
    RecordWatch watch_;
    Preview preview_;  // Bots play until somebody has.
    int edition_ = 0;
    float next_look_ = 0;

    std::vector<BoardKey>
        keys_;  // Those that were played on today, the busiest first, and then others to fill the wall.
    int played_ = 0, visitors_ = 0;
    std::optional<Score> playing_;
    std::optional<Replay> replay_;
    bool news_ = false;  // What is playing has just set a record.
    float news_at_ = 0;
    Effects effects_;
};

}  // namespace

SceneRef wall_scene(StageServices& services, GameLibrary& library, ScoreBook& scores, Club& club, bool has_buttons) {
    return std::make_unique<WallScene>(services, library, scores, club, has_buttons);
}

}  // namespace ennichi

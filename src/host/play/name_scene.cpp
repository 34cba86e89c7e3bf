// A name for a score, picked from a board of letters or kana with arrows or the pointer.
#include "host/page.hpp"

namespace ennichi {
namespace {

using namespace palette;

constexpr int columns = 10;
constexpr std::size_t most_letters = 6;
constexpr std::string_view latin = "ABCDEFGHIJKLMNOPQRSTUVWXYZ-.! 1234567890";
/// In rows, so that each consonant has a column.
constexpr std::string_view hiragana = "あかさたなはまやらわ"
                                      "いきしちにひみゆりを"
                                      "うくすつぬふむよるん"
                                      "えけせてねへめ小れー"
                                      "おこそとのほも゛ろ゜";
constexpr std::array<std::string_view, 3> script_names{"ABC", "かな", "カナ"};

/// The keys that change the last letter instead of adding one, and the pairs that each swaps.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> marks{
    {{"゛", "かがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはばひびふぶへべほぼ"},
     {"゜", "はぱひぴふぷへぺほぽ"},
     {"小", "あぁいぃうぅえぇおぉつっやゃゆゅよょ"}}};

Rect slot_box(std::size_t place) { return {124 + place * 112.0F, 134, 100, 104}; }

class NameScene : public Page {
public:
    NameScene(Host& host, Score score)
        : Page("name", host, "@your-name"), score_(std::move(score)), name_(letters_of(host.player_name)),
          script_(host.studio.language == Language::japanese ? 1 : 0) {
        build();
        if (!name_.empty()) form_.focus = ok_key_;
    }

    void advance(double seconds) override {
        since_typed_ += static_cast<float>(seconds);
        since_refused_ += static_cast<float>(seconds);
    }
    [[nodiscard]] float quiet_needed() const override { return 0.6F; }

private:
    void build() {
        form_.clear();
        const std::vector<std::string> keys = letters_of(script_ == 0   ? std::string(latin)
                                                         : script_ == 1 ? std::string(hiragana)
                                                                        : katakana(hiragana));
        const float pitch = 370.0F * columns / keys.size();
        for (int index = 0; const std::string& key : keys) {
            const int row = index / columns;
            form_.add({{50 + index++ % columns * 82, 260 + std::round(row * pitch), 74, std::round(pitch) - 8},
                       [key](Canvas& canvas, Rect box, bool focused) { draw_key(canvas, key, box, focused); },
                       [this, key] { type(key); }});
        }
        ok_key_ = form_.size();
        form_.button({900, 444, 330, 86}, "@ok", [this] { accept(); });
        form_.button({900, 542, 330, 80}, "@skip-name", [this] { close(); });
        form_.shortcut(Button::b, {50, 644, 250, 54}, "@erase", [this] {
            if (!name_.empty()) name_.pop_back();
        });
        form_.shortcut(Button::y, {320, 644, 250, 54}, script_names[(script_ + 1) % script_names.size()], [this] {
            script_ = (script_ + 1) % script_names.size();
            build();
            form_.focus = 0;
        });
        form_.shortcut(Button::x, {590, 644, 250, 54}, "@ok", [this] { accept(); });
    }

    void type(const std::string& key) {
        if (const auto* mark = std::ranges::find(marks, key, [](const auto& each) { return each.first; });
            mark != marks.end()) {
            const std::vector<std::string> pairs = letters_of(std::string(mark->second) + katakana(mark->second));
            const auto found = name_.empty() ? pairs.end() : std::ranges::find(pairs, name_.back());
            if (found == pairs.end()) return;
            name_.back() = pairs[(found - pairs.begin()) ^ 1];
        } else if (name_.size() < most_letters) {
            name_.push_back(key);
        } else {
            form_.focus = ok_key_;
            return host_.app.guard();  // Or a press too many would accept it.
        }
        since_typed_ = 0;
    }

    void accept() {
        std::string typed;
        for (const std::string& letter : name_) typed += letter;
        typed.erase(typed.find_last_not_of(' ') + 1).erase(0, typed.find_first_not_of(' '));
        if (host_.scores.blocked().blocks(typed)) {
            host_.studio.play("deny");
            name_.clear();
            since_refused_ = 0;
            return;
        }
        if (typed != host_.scores.notes().name(score_.identity))
            host_.scores.add(Note{.record = score_.identity, .kind = Note::Kind::name, .name = typed});
        host_.player_name = typed;
        close();
    }

    static void draw_key(Canvas& canvas, const std::string& key, Rect box, bool focused) {
        const bool mark = std::ranges::any_of(marks, [&](const auto& each) { return each.first == key; });
        kit::card(canvas, box, focused ? gold : mark ? sakura : paper, 16);
        // The typeface has no glyphs for the two voicing marks alone.
        const Vec2 at = box.centre() - Vec2{0, 4};
        if (key == " ")
            canvas.line(at + Vec2{-16, 16}, at + Vec2{16, 16}, 5, mist);
        else if (key == "゜")
            canvas.stroke(Circle{at, 10}, 6, ink);
        else if (key == "゛")
            for (const int side : {-8, 8}) canvas.line(at + Vec2{side - 4, -9}, at + Vec2{side + 4, 9}, 7, ink);
        else
            canvas.text(key, at, {.size = 40, .colour = ink});
    }

    void decorate(Canvas& canvas) const override {
        for (std::size_t place = 0; place < most_letters; ++place) {
            const Rect box = slot_box(place);
            if (place >= name_.size()) {
                kit::dark_card(canvas, box, 30, place == name_.size() ? gold : mist);
                continue;
            }
            const bool newest = place + 1 == name_.size() && !canvas.reduced_motion();
            const auto view = canvas.view({.at = box.centre(), .stretch = kit::squash(newest ? since_typed_ : 1)});
            kit::card(canvas, Rect::around({}, box.size()), vermilion, 30);
            canvas.text(name_[place], {0, -4}, {.size = 66});
        }
        const bool refused = since_refused_ < 2.5F;
        const Rect card{900, 134, 330, 104};
        kit::card(canvas, card, refused ? sakura : paper);
        canvas.label(refused ? Words("@another-name")
                             : Words("@your-rank", host_.scores.rank(score_, host_.period()).value_or(1)),
                     card.centre() - Vec2{0, 4},
                     {.size = 40, .colour = refused ? ink : vermilion, .max_width = 300, .second = ink});
        kit::mascot(canvas, {1070, 346}, 0.7F, refused ? Mood::alarm : since_typed_ < 0.5F ? Mood::joy : Mood::smile);
    }

    Score score_;
    std::vector<std::string> name_;
    std::size_t script_;
    int ok_key_ = 0;
    float since_typed_ = 10, since_refused_ = 10;
};

class BoardsScene : public Page {
public:
    BoardsScene(Host& host, BoardKey key) : Page("boards", host, board_title(key, host)), key_(std::move(key)) {}

private:
    void decorate(Canvas& canvas) const override {
        const Course& course = *key_.course_in(host_.catalogue);
        draw_board_card(canvas, {150, 136, 470, 500}, "@todays-best", host_.scores.board(key_, Period::today), course);
        draw_board_card(canvas, {660, 136, 470, 500}, "@all-time-best", host_.scores.board(key_), course);
        kit::mascot(canvas, {1190, 630}, 0.6F, Mood::joy);
    }

    BoardKey key_;
};

}  // namespace

SceneRef name_scene(Host& host, Score score) { return std::make_unique<NameScene>(host, std::move(score)); }
SceneRef boards_scene(Host& host, BoardKey key) { return std::make_unique<BoardsScene>(host, std::move(key)); }

Words board_title(const BoardKey& key, const Host& host) {
    const GameRef game = host.catalogue.find(key.game);
    if (!game) return "@rush";
    const Course& course = *key.course_in(host.catalogue);
    const auto in = [&](Language language) {
        std::string title = game->title.in(language);
        if (game->courses.size() > 1) title += ": " + course.title.in(language);
        return course.has_levels ? fmt::format("{} Lv.{}", title, key.level) : title;
    };
    return Phrase{in(Language::english), in(Language::japanese)};
}

}  // namespace ennichi

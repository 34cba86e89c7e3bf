// A name for a score, picked from a board of letters or kana with arrows or the pointer, or typed.
#include "host/page.hpp"
#include "host/scenes.hpp"
#include "scores/score_book.hpp"
#include "system/kana.hpp"

#include <cctype>
#include <utility>

namespace ennichi {
namespace {

using namespace palette;

constexpr int letter_columns = 10;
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
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> kana_marks{
    {{"゛", "かがきぎくぐけげこごさざしじすずせぜそぞただちぢつづてでとどはばひびふぶへべほぼ"},
     {"゜", "はぱひぴふぷへぺほぽ"},
     {"小", "あぁいぃうぅえぇおぉつっやゃゆゅよょ"}}};

Rect slot_box(std::size_t place) { return {124 + place * 112.0F, 134, 100, 104}; }

class NameScene : public Page {
public:
    NameScene(Ui ui, ScoreBook& scores, Period period, Language language, std::string& last_name, Score score)
        : Page("name", ui, "@your-name", Role::reward), ui_(ui), scores_(scores), period_(period),
          last_name_(last_name), score_(std::move(score)), name_(letters_of(last_name)),
          script_(language == Language::japanese ? 1 : 0) {
        build();
        if (!name_.empty()) form_.focus = ok_key_;
    }

    void advance(double seconds) override {
        since_typed_ += static_cast<float>(seconds);
        since_refused_ += static_cast<float>(seconds);
    }
    [[nodiscard]] float quiet_needed() const override { return 0.6F; }
    [[nodiscard]] bool takes_letters() const override { return true; }

    void hear(const Event& event) override {
        if (event.kind != Event::Kind::key) return;
        if (event.text == "Backspace") return erase();
        if (event.text == "End") return accept();
        if (event.text == "Tab") return switch_script();
        if (event.text.size() != 1 || latin.find(event.text) == latin.npos) return;
        ui_.sounds.effect("move");
        if (!std::exchange(has_typed_, true) && name_ == letters_of(last_name_)) name_.clear();
        form_.focus = ok_key_;
        if (script_ == 0 || std::isdigit(event.text[0]) != 0) return type(event.text);
        romaji_ += event.text;
        take_romaji();
    }

private:
    void build() {
        form_.clear();
        const std::array scripts{std::string(latin), std::string(hiragana), katakana(hiragana)};
        const std::vector<std::string> keys = letters_of(scripts[script_]);
        const float pitch = 370.0F * letter_columns / keys.size();
        for (int index = 0; const std::string& key : keys) {
            const int row = index / letter_columns;
            form_.add({{50 + index++ % letter_columns * 82, 260 + std::round(row * pitch), 74, std::round(pitch) - 8},
                       [key](Canvas& canvas, Rect box, bool focused) { draw_key(canvas, key, box, focused); },
                       [this, key] { type(key); }});
        }
        ok_key_ = form_.size();
        form_.button({900, 444, 330, 86}, "@ok", [this] { accept(); });
        form_.button({900, 542, 330, 80}, "@skip-name", [this] { close(); });
        form_.shortcut(Button::b, {50, 644, 250, 54}, "@erase", [this] { erase(); });
        form_.name_key("BS");
        form_.shortcut(Button::y, {320, 644, 250, 54}, script_names[(script_ + 1) % script_names.size()],
                       [this] { switch_script(); });
        form_.name_key("Tab");
        form_.shortcut(Button::x, {590, 644, 250, 54}, "@ok", [this] { accept(); });
        form_.name_key("End");
    }

    void switch_script() {
        script_ = (script_ + 1) % script_names.size();
        romaji_.clear();
        build();
        form_.focus = has_typed_ ? ok_key_ : 0;
    }

    void erase() {
        if (!romaji_.empty())
            romaji_.pop_back();
        else if (!name_.empty())
            name_.pop_back();
    }

    void take_romaji() {
        const std::string kana = take_hiragana(romaji_);
        for (const std::string& letter : letters_of(script_ == 1 ? kana : katakana(kana))) type(letter);
    }

    void type(const std::string& key) {
        if (const auto* mark = std::ranges::find(kana_marks, key, [](const auto& each) { return each.first; });
            mark != kana_marks.end()) {
            const std::vector<std::string> pairs = letters_of(std::string(mark->second) + katakana(mark->second));
            const auto found = name_.empty() ? pairs.end() : std::ranges::find(pairs, name_.back());
            if (found == pairs.end()) return;
            const bool is_first_of_pair = (found - pairs.begin()) % 2 == 0;
            name_.back() = is_first_of_pair ? found[1] : found[-1];
        } else if (name_.size() < most_letters) {
            name_.push_back(key);
        } else {
            form_.focus = ok_key_;
            return wait_for_quiet();  // Or a press too many would accept it.
        }
        since_typed_ = 0;
    }

    void accept() {
        if (romaji_ == "N") romaji_ += 'N';
        take_romaji();
        std::string typed;
        for (const std::string& letter : name_) typed += letter;
        while (typed.ends_with(' ')) typed.pop_back();
        typed.erase(0, typed.find_first_not_of(' '));
        if (scores_.blocks(typed)) {
            ui_.sounds.effect("deny");
            name_.clear();
            since_refused_ = 0;
            return;
        }
        if (typed != scores_.notes().name(score_.identity))
            scores_.add(Note{.subject = score_.identity, .kind = Note::Kind::name, .text = typed});
        last_name_ = typed;
        close();
    }

    static void draw_key(Canvas& canvas, const std::string& key, Rect box, bool focused) {
        const bool mark = std::ranges::any_of(kana_marks, [&](const auto& each) { return each.first == key; });
        const Colour unfocused = mark ? sakura : paper;
        kit::card(canvas, box, focused ? gold : unfocused, 16);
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
                if (place == name_.size()) canvas.text(romaji_, box.centre(), {.size = 40, .max_width = 80});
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
        canvas.label(refused ? Words("@another-name") : Words("@your-rank", scores_.rank(score_, period_).value_or(1)),
                     card.centre() - Vec2{0, 4},
                     {.size = 40, .colour = refused ? ink : vermilion, .max_width = 300, .second = ink});
        const Mood content = since_typed_ < 0.5F ? Mood::joy : Mood::smile;
        kit::mascot(canvas, {1070, 346}, 0.7F, refused ? Mood::alarm : content);
    }

    Ui ui_;
    ScoreBook& scores_;
    Period period_;
    std::string& last_name_;
    Score score_;
    std::vector<std::string> name_;
    std::size_t script_;
    std::string romaji_;  // Typed, and not yet a kana.
    bool has_typed_ = false;
    int ok_key_ = 0;
    float since_typed_ = 10, since_refused_ = 10;
};

}  // namespace

SceneRef name_scene(Ui ui, ScoreBook& scores, Period period, Language language, std::string& last_name, Score score) {
    return std::make_unique<NameScene>(ui, scores, period, language, last_name, std::move(score));
}

}  // namespace ennichi

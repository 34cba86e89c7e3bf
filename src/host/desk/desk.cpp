#include "host/desk/desk.hpp"

#include "host/desk/closing.hpp"
#include "host/host.hpp"
#include "ui/message.hpp"

#include <utility>

namespace ennichi {
namespace {

class PanelScene : public Page {
public:
    PanelScene(Desk& desk, Ui ui, const Boards& boards, const Desk::Exits& exits)
        : Page("panel", ui, "@panel", Role::other, exits.back), boards_(boards) {
        const std::initializer_list<std::pair<const char*, void (Desk::*)()>> pages{
            {"@checks", &Desk::open_checks},
            {"@the-club", &Desk::open_club},
            {"@pin", &Desk::open_pin},
            {"@games-on", &Desk::open_offer},
            {"@turns-and-prizes", &Desk::open_visitors},
            {"@equipment", &Desk::open_equipment},
            {"@hide-scores", &Desk::open_hiding},
            {"@blocked-words", &Desk::open_blocked_words},
            {"@failures", &Desk::open_failed_games},
            {"@sharing", &Desk::open_sharing},
            {"@wall", &Desk::open_wall},
            {"@the-day", &Desk::open_day}};
        for (const auto& [label, open] : pages) {
            const int row = form_.size() / 3, column = form_.size() % 3;
            form_.button({40 + column * 406, 132 + row * 104, 388, 92}, label,
                         [&desk, page = open] { (desk.*page)(); });
        }
        form_.button({400, 622, 480, 84}, exits.last_label, exits.last);
    }

private:
    void decorate(Canvas& canvas) const override {
        constexpr Wording today{"Visitors today: {}     Prize tickets: {}", "今日の来場者: {}人     景品引換券: {}枚"};
        const Notes& notes = boards_.notes();
        canvas.text(
            today(notes.visitors(boards_.day_began()), notes.all(Note::Kind::ticket, boards_.day_began()).size()),
            {640, 580}, {.size = 32});
        kit::mascot(canvas, {1170, 636}, 0.55F, Mood::smile);
    }

    const Boards& boards_;
};

}  // namespace

Desk::Desk(Host& host) : host_(host), sharing_(host.data_folder / "records") {}

const BoothSettings& Desk::booth() const { return host_.settings.values().booth; }

void Desk::unlock(const Action& open) {
    const std::string pin = host_.settings.pin();
    if (pin.empty()) return open();
    if (!host_.app.has_scene_in(Scene::Role::lock)) host_.app.push(pin_scene(host_.ui(), pin, pin_tries_, open));
}

void Desk::open_panel(const Exits& exits) {
    booth_is_open_ = exits.booth_is_open;
    host_.app.push(std::make_unique<PanelScene>(*this, host_.ui(), host_.scores, exits));
}

void Desk::open_setup() {
    const Action open = [this] {
        open_panel({"@open-the-booth", [this] { host_.hand_over_to(Host::Sequel::booth); }});
    };
    if (host_.settings.pin() == BoothSettings::lost_pin) return open();
    unlock(open);
}

void Desk::open_checks() {
    const Catalogue& catalogue = host_.library.catalogue();
    std::vector<Choice> choices{{"@check-again", [this] { open_checks(); }}};
    if (SettingsFile(host_.data_folder / "settings.json").fault() || !unknown_offers(booth(), catalogue).empty())
        choices.push_back({"@mend-settings", [this, &catalogue] {
                               host_.settings.mend(catalogue);
                               open_checks();
                           }});
    host_.settings.save();
    host_.app.push(checks_scene(
        host_, all_checks(catalogue, host_.data_folder, host_.services.controllers, host_.services.sounds.is_open()),
        choices));
}

void Desk::open_offer() { host_.app.push(offer_scene(host_.ui(), host_.library.catalogue(), host_.settings)); }
void Desk::open_hiding() { host_.app.push(hiding_scene(host_.ui(), host_.library.catalogue(), host_.scores)); }
void Desk::open_failed_games() { host_.navigator.open_failed_games(); }

void Desk::open_blocked_words() {
    const auto take = [this](const std::string& word) {
        if (!word.empty()) host_.scores.add(Note{.subject = word, .kind = Note::Kind::blocked, .value = 1});
        return Phrase{};
    };
    host_.app.push(
        blocked_words_scene(host_.ui(), host_.scores, [this, take] { ask("@add-word", "@word-hint", "", 60, take); }));
}

void Desk::write_closing_folder() {
    if (std::exchange(closing_, true)) return;
    host_.app.notice("@writing-report");
    host_.scores.store.flush();
    closing_folder_ = host_.documents / fmt::format("festival-{}", date_of(host_.now()));
    closer_.post([this, catalogue = host_.library.catalogue(), language = host_.services.preferences.language] {
        try {
            write_closing(closing_folder_, catalogue, host_.data_folder, language);
        } catch (const std::exception& error) {
            closing_fault_ = error.what();
        }
    });
}

void Desk::advance(double seconds) {
    pin_tries_.advance(seconds);
    if (const auto outcome = sharing_.advance(seconds, booth().share))
        host_.app.notice(outcome->headline, outcome->detail);
    if (!closing_ || !closer_.idle()) return;
    closing_ = false;
    if (!closing_fault_.empty()) return host_.navigator.complain("@not-saved", std::exchange(closing_fault_, {}));
    host_.app.push(std::make_unique<MessageScene>(host_.ui(), "@report-written", utf8(closing_folder_), Mood::joy));
    if (!booth_is_open_) host_.show_folder(closing_folder_);
}

void Desk::catch_up() {
    closer_.wait();
    sharing_.catch_up(booth().share);
}

}  // namespace ennichi

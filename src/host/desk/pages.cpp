// The panel's pages that are rows of settings.
#include "host/host.hpp"
#include "settings/language.hpp"
#include "ui/folder_scene.hpp"
#include "ui/message.hpp"

namespace ennichi {

void Desk::open_rows(std::string_view name, const Words& title, RowsPage::Builder build) {
    host_.app.push(std::make_unique<RowsPage>(name, host_.ui(), title, std::move(build)));
}

void Desk::add_number(RowsPage& page, const Words& label, int BoothSettings::* value, std::array<int, 3> low_high_step,
                      const std::function<Words(int)>& show) {
    page.dial(
        label, [this, value, show] { return show(booth().*value); },
        [this, value, low_high_step](int way) {
            const auto [low, high, step] = low_high_step;
            const int next = std::clamp(booth().*value + way * step, low, high);
            host_.settings.change([&](Settings& settings) { settings.booth.*value = next; });
        });
}

Phrase Desk::phrase(const char* key) const {
    Assets& assets = host_.services.assets;
    return {std::string(assets.translate(key, Language::english)),
            std::string(assets.translate(key, Language::japanese))};
}

void Desk::ask(const char* heading, const char* hint, const std::string& now, std::size_t most_bytes,
               const PromptScene::Taker& take) {
    host_.app.push(std::make_unique<PromptScene>(
        host_.ui(), PromptScene::Question{phrase(heading), phrase(hint), now, most_bytes}, take));
}

void Desk::choose_folder(const char* heading, std::string BoothSettings::* setting) {
    const fs::path start = (booth().*setting).empty() ? host_.documents : path_of(booth().*setting);
    host_.app.push(std::make_unique<FolderScene>(
        host_.ui(), FolderScene::Search{phrase(heading), start}, [this, setting](const fs::path& folder) {
            host_.settings.change([&](Settings& settings) { settings.booth.*setting = utf8(folder); });
        }));
}

void Desk::note_today(Note note) {
    note.subject = date_of(host_.now());
    host_.scores.add(std::move(note));
    host_.scores.set_day(host_.now(), booth().day_started);
}

namespace {

/// A count with its unit, or the words for none.
auto counted(const char* unit, const char* none) {
    return [unit, none](int count) { return count == 0 ? Words(none) : Words(unit, count); };
}

/// A person's text, or the words for none.
Words shown(const std::string& text, const char* none = "@none") {
    constexpr std::size_t most_letters = 24;
    const std::u32string letters = characters_of(text);
    if (letters.size() > most_letters) return verbatim("…" + text_of(letters.substr(letters.size() - most_letters)));
    return text.empty() ? Words(none) : verbatim(text);
}

}  // namespace

void Desk::open_visitors() {
    open_rows("turns", "@turns-and-prizes", [this](RowsPage& page) {
        add_number(page, "@turn-length", &BoothSettings::minutes, {0, BoothSettings::most_minutes, 1},
                   counted("@minutes", "@no-limit"));
        add_number(page, "@longest-course", &BoothSettings::longest_course, {30, 3600, 30},
                   counted("@seconds-long", ""));
        add_number(page, "@levels-offered", &BoothSettings::levels, {1, top_level, 1}, counted("{}", ""));
        add_number(page, "@prize-stamps", &BoothSettings::prize_stamps, {0, BoothSettings::most_stamps, 1},
                   counted("{}", "@no-prize"));
        add_number(page, "@prize-medal", &BoothSettings::prize_medal, {0, 3, 1},
                   [](int medal) { return Words(std::array{"@no-prize", "@bronze", "@silver", "@gold"}[medal]); });
        page.help = [] { return Words("@turns-help"); };
    });
}

void Desk::open_club() {
    open_rows("club", "@the-club", [this](RowsPage& page) {
        Club& club = host_.club;
        for (const auto& [label, kind] :
             {std::pair("@club-name", Note::Kind::club_name), std::pair("@club-message", Note::Kind::club_message)})
            page.entry(label, shown(club.text(kind)), [this, &club, heading = label, of = kind] {
                ask(heading, "@club-hint", club.text(of), Note::longest_text(of), [&club, of](const std::string& text) {
                    club.set(of, text);
                    return Phrase{};
                });
            });
        if (!club.logo().empty()) page.button("@remove-logo", [&club] { club.set(Note::Kind::club_logo, ""); });
        page.on_drop = [this, &club](const fs::path& file) {
            try {
                club.set_logo(file);
            } catch (const Error& error) {
                host_.navigator.complain("@cannot-open", error.what());
            }
        };
        page.picture = [&club](Canvas& canvas) { club.draw_banner(canvas, {300, 410, 680, 110}); };
        page.help = [this] { return Words(booth_is_open_ ? "@logo-help-in-booth" : "@logo-help"); };
    });
}

void Desk::open_pin() {
    ask("@pin", "@pin-hint", "", 8 * 3, [this](const std::string& typed) {
        const std::string pin = normalised(typed);
        if (!BoothSettings::can_be_pin(pin)) return phrase("@pin-digits");
        host_.settings.set_pin(pin);
        host_.app.notice(pin.empty() ? "@pin-removed" : "@pin-set");
        return Phrase{};
    });
}

void Desk::open_equipment() {
    open_rows("equipment", "@equipment", [this](RowsPage& page) {
        page.dial(
            "@first-language", [] { return Words("@this-language"); },
            [this](int) { host_.settings.choose_language(other_than(host_.services.preferences.language)); });
        page.screen_and_sound(host_.settings);
        page.button("@set-up-pad", [this] { host_.navigator.open_pad_setup(); });
        page.help = [] { return Words("@equipment-help"); };
    });
}

void Desk::open_wall() {
    open_rows("wall settings", "@wall", [this](RowsPage& page) {
        add_number(page, "@wall-monitor", &BoothSettings::wall_display, {0, display_count(), 1}, [this](int display) {
            return display == host_.settings.values().display ? Words("@booths-own", display)
                                                              : counted("{}", "@off")(display);
        });
        const auto shows_winners = [this] {
            return host_.scores.notes().value(date_of(host_.now()), Note::Kind::closing) != 0;
        };
        page.dial(
            "@wall-shows", [shows_winners] { return Words(shows_winners() ? "@winners" : "@live-boards"); },
            [this, shows_winners](int) {
                note_today({.kind = Note::Kind::closing, .value = shows_winners() ? 0 : 1});
            });
        if (!booth_is_open_) page.button("@be-the-wall", [this] { host_.hand_over_to(Host::Sequel::wall); });
        page.help = [] { return Words("@wall-help"); };
    });
}

void Desk::open_sharing() {
    open_rows("sharing", "@sharing", [this](RowsPage& page) {
        page.entry("@shared-folder", shown(booth().share),
                   [this] { choose_folder("@shared-folder", &BoothSettings::share); });
        page.button("@merge", [this] {
            host_.app.notice("@merging");
            sharing_.merge_with_stick(booth().stick);
        });
        page.entry("@stick-folder", shown(booth().stick, "@found-by-itself"),
                   [this] { choose_folder("@stick-folder", &BoothSettings::stick); });
        if (!booth().share.empty() || !booth().stick.empty())
            page.button("@forget-folders", [this] {
                host_.settings.change([](Settings& settings) { settings.booth.share = settings.booth.stick = ""; });
            });
        page.help = [this] { return booth().share.empty() ? Words("@sharing-help") : sharing_.status(); };
    });
}

void Desk::open_day() {
    open_rows("day", "@the-day", [this](RowsPage& page) {
        page.button("@new-day", [this] {
            host_.app.push(
                std::make_unique<QuestionScene>(host_.ui(), "@new-day-question", "@new-day-detail", "@new-day", [this] {
                    note_today({.kind = Note::Kind::day, .text = host_.now()});
                    note_today({.kind = Note::Kind::closing});
                    host_.app.notice("@new-day-started");
                }));
        });
        page.button("@closing-report", [this] { write_closing_folder(); });
        if (const std::string began = host_.scores.day_began(); began != date_of(began))
            page.button({"@undo-new-day", began.substr(date_of(began).size() + 1, 5)}, [this, began] {
                // Back to the start before this one, or else to the whole date.
                std::string earlier;
                for (const Note* note : host_.scores.notes().all(Note::Kind::day))
                    if (note->text < began && note->subject == date_of(began)) earlier = std::max(earlier, note->text);
                note_today({.kind = Note::Kind::day, .text = earlier});
                host_.app.notice("@new-day-undone");
            });
        page.help = [] { return Words("@day-help"); };
    });
}

}  // namespace ennichi

#include "settings/settings.hpp"

#include "catalogue/catalogue.hpp"
#include "input/devices.hpp"
#include "records/course.hpp"
#include "system/json.hpp"

#include <algorithm>
#include <regex>
#include <set>
#include <utility>

namespace ennichi {
namespace {

constexpr int format = 1;
constexpr std::array<std::string_view, 2> half_names{"left", "right"};

/// The PIN that a person would read in a damaged file, if there is exactly one.
std::string salvage_pin(const std::string& text) {
    static const std::regex pin(R"re(\bpin\W{1,12}(\d{1,8})(?=["']|\s{0,12}[,}\r\n]))re", std::regex::icase);
    const std::string plain = normalised(text);
    const std::set<std::string> found(std::sregex_token_iterator(plain.begin(), plain.end(), pin, 1),
                                      std::sregex_token_iterator());
    return found.size() == 1 ? *found.begin() : std::string(BoothSettings::lost_pin);
}

/// Nothing if a fault leaves it in doubt, as a misspelt or repeated key does.
std::optional<std::string> read_pin(Document& document) {
    document.forbid_repeated_keys();
    const Field json = document.root(), booth = json["booth"], field = booth["pin"];
    json.allow({"format", "language", "music", "effects", "fullscreen", "display", "reduced_motion", "keys", "booth"});
    booth.allow({"pin", "minutes", "longest_course", "levels", "offer", "stick", "day_started", "share", "prize_stamps",
                 "prize_medal", "wall_display"});
    const std::string pin = field.is_text() ? normalised(field.text()) : "";

    if (field && (!field.is_text() || (!BoothSettings::can_be_pin(pin) && pin != BoothSettings::lost_pin)))
        field.fault(R"(must be at most eight digits in quotes, such as "0423")");
    return document.fault_count() == 0 ? std::optional(pin) : std::nullopt;
}

void read_settings(Document& document, Settings& settings) {
    // A value that is absent or wrong keeps its default.
    const auto take = [&](const Field& field, auto& value, auto read) {
        const std::size_t faults = document.fault_count();
        if (!field) return;
        const auto found = read(field);
        if (document.fault_count() == faults) value = found;
    };
    const auto flag = [](const Field& field) { return field.flag(); };
    const auto volume = [](const Field& field) { return field.whole(0, Settings::loudest); };
    const auto key = [](const Field& field) {
        std::string name = known_key(normalised(field.text()));
        if (name.empty() || name == "Escape") field.fault(R"(must name a key, such as "W", "Space" or "Left Shift")");
        return name;
    };

    const Field json = document.root();
    if (json["format"]) std::ignore = json["format"].whole(1, format);
    take(json["language"], settings.language,
         [](const Field& field) { return field.choice<Language>(language_names); });
    take(json["music"], settings.music, volume);
    take(json["effects"], settings.effects, volume);
    take(json["fullscreen"], settings.fullscreen, flag);
    take(json["reduced_motion"], settings.reduced_motion, flag);
    json["keys"].allow(half_names);
    for (std::size_t half = 0; half < half_names.size(); ++half) {
        const Field keys = json["keys"][half_names[half]];
        keys.allow(button_names);
        for (std::size_t button = 0; button < button_names.size(); ++button)
            take(keys[button_names[button]], settings.keys[half][button], key);
    }

    const auto text = [](const Field& field) { return field.text(); };
    const auto within = [](int low, int high) { return [=](const Field& field) { return field.whole(low, high); }; };
    const Field booth = json["booth"];
    take(json["display"], settings.display, within(1, Settings::most_displays));
    take(booth["share"], settings.booth.share, text);
    take(booth["prize_stamps"], settings.booth.prize_stamps, within(0, BoothSettings::most_stamps));
    take(booth["prize_medal"], settings.booth.prize_medal, within(0, 3));
    take(booth["wall_display"], settings.booth.wall_display, within(0, Settings::most_displays));
    take(booth["minutes"], settings.booth.minutes, within(0, BoothSettings::most_minutes));
    take(booth["longest_course"], settings.booth.longest_course, within(1, 3600));
    take(booth["levels"], settings.booth.levels, within(1, top_level));
    take(booth["stick"], settings.booth.stick, text);
    take(booth["day_started"], settings.booth.day_started, [](const Field& field) { return normalised(field.text()); });
    for (const Field& offer : booth["offer"].members()) {
        std::optional<bool> on;
        take(offer, on, flag);
        if (on) settings.booth.offer[lower_case(normalised(offer.key()))] = *on;
    }
}

Json write_booth(const BoothSettings& booth) {
    Json offer = Json::object();
    for (const auto& [name, on] : booth.offer) offer.set(name, on);
    Json json =
        Json::object({{"pin", booth.pin}, {"minutes", booth.minutes}, {"longest_course", booth.longest_course}});
    return json.set("levels", booth.levels)
        .set("offer", offer)
        .set("stick", booth.stick)
        .set("day_started", booth.day_started)
        .set("share", booth.share)
        .set("prize_stamps", booth.prize_stamps)
        .set("prize_medal", booth.prize_medal)
        .set("wall_display", booth.wall_display);
}

std::string write_settings(const Settings& settings) {
    Json json = Json::object({{"format", format}});
    if (settings.language) json.set("language", language_names[static_cast<int>(*settings.language)]);
    json.set("music", settings.music).set("effects", settings.effects);
    json.set("fullscreen", settings.fullscreen)
        .set("display", settings.display)
        .set("reduced_motion", settings.reduced_motion);
    Json halves = Json::object();
    for (std::size_t half = 0; half < half_names.size(); ++half) {
        Json keys = Json::object();
        for (std::size_t button = 0; button < button_names.size(); ++button)
            keys.set(button_names[button], settings.keys[half][button]);
        halves.set(half_names[half], keys);
    }
    return json.set("keys", halves).set("booth", write_booth(settings.booth)).page();
}

/// Makes in `target` each change that turned `before` into `after`.
void apply_changes(const Settings& before, const Settings& after, Settings& target) {
    const auto apply = [](const auto& from, const auto& to, auto& into, auto... members) {
        const auto apply_one = [&](auto member) {
            if (from.*member != to.*member) into.*member = to.*member;
        };
        (apply_one(members), ...);
    };
    apply(before, after, target, &Settings::language, &Settings::music, &Settings::effects, &Settings::fullscreen,
          &Settings::reduced_motion, &Settings::keys, &Settings::display);
    apply(before.booth, after.booth, target.booth, &BoothSettings::pin, &BoothSettings::minutes,
          &BoothSettings::longest_course, &BoothSettings::levels, &BoothSettings::stick, &BoothSettings::day_started,
          &BoothSettings::share, &BoothSettings::prize_stamps, &BoothSettings::prize_medal,
          &BoothSettings::wall_display);
    for (const auto& [name, on] : before.booth.offer)
        if (!after.booth.offer.contains(name)) target.booth.offer.erase(name);
    for (const auto& [name, on] : after.booth.offer) {
        const auto earlier = before.booth.offer.find(name);
        if (earlier == before.booth.offer.end() || earlier->second != on) target.booth.offer[name] = on;
    }
}

}  // namespace

std::vector<std::string> unknown_offers(const BoothSettings& booth, const Catalogue& catalogue) {
    std::map<std::string, bool> left = booth.offer;
    for (const std::string_view mode : mode_names) left.erase(std::string(mode));
    for (const GameRef& game : catalogue.games()) {
        left.erase(game->id);
        for (const auto& course : game->courses) left.erase(game->id + "/" + course->id);
    }
    std::vector<std::string> names;
    names.reserve(left.size());
    for (const auto& [name, on] : left) names.push_back(name);
    return names;
}

SettingsFile::SettingsFile(fs::path file) : file_(std::move(file)) {
    std::string text;
    std::optional<std::string> pin;
    try {
        if (std::error_code unreadable; !fs::exists(file_, unreadable) && !unreadable) return;
        text = with_plain_punctuation(read_file(file_, megabyte));
        Document document(text, utf8(file_));
        pin = read_pin(document);
        read_settings(document, values);
        document.finish();
    } catch (const Error& error) {
        fault_ = error.what();
    }
    values.booth.pin = pin ? *pin : salvage_pin(text);
    saved_ = values;
}

void SettingsFile::save() {
    if (values != saved_) rewrite();
}

void SettingsFile::rewrite() {
    SettingsFile stored(file_);
    if (stored.fault_) {
        std::error_code failed;
        const std::string tag = fingerprint(state_of(file_));
        const fs::path kept = file_.parent_path() / fmt::format("settings-damaged-{:.8}.json", tag);
        if (!fs::exists(kept, failed)) fs::copy_file(file_, kept, failed);
        if (failed) throw Error("{}: cannot be written: {}", utf8(kept), failed.message());
        // What it said when it was last read is better than the defaults, but for a PIN that it has gained.
        const std::string pin = std::exchange(stored.values, saved_).booth.pin;
        if (saved_.booth.pin.empty() || (!pin.empty() && pin != BoothSettings::lost_pin)) stored.values.booth.pin = pin;
    }
    apply_changes(saved_, values, stored.values);
    write_durably(file_, write_settings(stored.values));
    saved_ = values;
    fault_.reset();
}

}  // namespace ennichi

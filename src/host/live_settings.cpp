#include "host/live_settings.hpp"

#include "settings/language.hpp"

namespace ennichi {

LiveSettings::LiveSettings(const fs::path& data_folder, App& app) : file_(data_folder / "settings.json"), app_(app) {
    app_.fullscreen = values().fullscreen;
    restore_language();
    apply();
    if (file_.fault()) app_.notice("@settings-damaged", *file_.fault());
}

void LiveSettings::change(const std::function<void(Settings&)>& change) {
    change(file_.values);
    apply();
    until_saved_ = 0.3;  // By then a held arrow has stopped repeating.
}

void LiveSettings::start_in(Language language) {
    overruled_language_ = language;
    restore_language();
}

void LiveSettings::switch_language() {
    Language& language = app_.services.preferences.language;
    language = other_than(language);
    if (!for_strangers) change([language](Settings& settings) { settings.language = language; });
}

void LiveSettings::choose_language(Language language) {
    overruled_language_.reset();
    change([language](Settings& settings) { settings.language = language; });
    restore_language();
}

std::string LiveSettings::pin() const {
    const std::string& known = values().booth.pin;
    const std::string stored = SettingsFile(file_.path()).values.booth.pin;
    const bool knows_better = !known.empty() && (until_saved_ || stored == BoothSettings::lost_pin);
    return knows_better ? known : stored;
}

void LiveSettings::set_pin(const std::string& pin) {
    file_.set_pin(pin);
    save();
}

void LiveSettings::mend(const Catalogue& catalogue) try {
    for (const std::string& key : unknown_offers(values().booth, catalogue)) file_.values.booth.offer.erase(key);
    file_.rewrite();
} catch (const Error& error) {
    app_.notice("@not-saved", error.what());
}

void LiveSettings::restore_language() {
    const std::optional<Language> chosen = overruled_language_ ? overruled_language_ : values().language;
    app_.services.preferences.language = chosen ? *chosen : system_language();
}

void LiveSettings::switch_fullscreen() {
    app_.fullscreen = !app_.fullscreen;
    change([this](Settings& settings) { settings.fullscreen = app_.fullscreen; });
}

void LiveSettings::apply() {
    StageServices& services = app_.services;
    app_.display = values().display;
    services.preferences.reduced_motion = values().reduced_motion;
    services.controllers.bindings = values().keys;
    const auto share = [](int volume) { return static_cast<float>(volume) / Settings::loudest; };
    services.sounds.set_volumes(share(values().music), share(values().effects));
}

void LiveSettings::advance(double seconds) {
    if (!until_saved_) return;
    *until_saved_ -= seconds;
    if (*until_saved_ <= 0) save();
}

void LiveSettings::save() {
    try {
        file_.save();
        until_saved_.reset();
        saving_fails_ = false;
    } catch (const Error& error) {
        if (!saving_fails_) app_.notice("@cannot-save", error.what());
        saving_fails_ = true;
        until_saved_ = 5;
    }
}

}  // namespace ennichi

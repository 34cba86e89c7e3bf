// The settings in effect: changing one changes the window or the sound at once, and the file a moment later.
#pragma once

#include "settings/settings.hpp"
#include "ui/app.hpp"

namespace ennichi {

class LiveSettings {
public:
    LiveSettings(const fs::path& data_folder, App& app);

    /// As in a booth: a change of language is then not kept.
    bool for_strangers = false;

    [[nodiscard]] const Settings& values() const { return file_.values; }
    /// Puts the change into effect, and soon saves it.
    void change(const std::function<void(Settings&)>& change);

    /// Overrules the file, for as long as the program runs.
    void start_in(Language language);
    void switch_language();
    /// Kept even in a booth.
    void choose_language(Language language);
    /// Back to the language that the next stranger starts in.
    void restore_language();

    /// The command line may have overruled the file.
    [[nodiscard]] bool fullscreen() const { return app_.fullscreen; }
    void switch_fullscreen();

    /// As the file has it now, so that mending it takes effect at once. Damage does not lose one that is known.
    [[nodiscard]] std::string pin() const;
    void set_pin(const std::string& pin);
    /// Writes the file anew from what could be read of it.
    void mend(const Catalogue& catalogue);

    void advance(double seconds);
    void save();

private:
    void apply();

    SettingsFile file_;
    App& app_;
    std::optional<Language> overruled_language_;
    std::optional<double> until_saved_;
    bool saving_fails_ = false;
};

}  // namespace ennichi

// What a player has chosen, and the settings.json that keeps it.
#pragma once

#include "media/event.hpp"
#include "system/files.hpp"

#include <optional>

namespace ennichi {

inline constexpr std::array<std::string_view, 2> language_names{"en", "ja"};

struct Settings {
    static constexpr int loudest = 10;

    std::optional<Language> language;  ///< The system's, until one is chosen.
    int music = 7, effects = 8;
    bool fullscreen = false, reduced_motion = false;
    Bindings keys = default_bindings;

    bool operator==(const Settings&) const = default;
};

class SettingsFile {
public:
    /// Never throws. What is wrong in the file keeps its default, and is named in `fault`.
    explicit SettingsFile(fs::path file);

    Settings values;
    [[nodiscard]] const std::optional<std::string>& fault() const { return fault_; }
    /// Writes `values` if they have changed, or throws an Error. A damaged file is first copied beside itself.
    void save();

private:
    fs::path file_;
    Settings saved_;
    std::optional<std::string> fault_;
};

}  // namespace ennichi

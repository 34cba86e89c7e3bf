// What a booth needs. `ennichi doctor` and the operator's panel both look at these.
#pragma once

#include "catalogue/catalogue.hpp"
#include "input/controllers.hpp"

#include <functional>

namespace ennichi {

/// A booth can open in spite of a warning.
enum class Health : std::uint8_t { ok, warning, failed };

struct Diagnosis {
    Health health;
    Phrase words;
};

struct Check {
    Phrase what;
    std::function<Diagnosis()> look;
    bool is_of_a_game = false;  ///< Those come last, and several may run at once.

    /// What `look` throws is a failure.
    [[nodiscard]] Diagnosis run() const;
};

/// These take no time. The catalogue must outlive them, as it must the next.
std::vector<Check> checks_of_files(const Catalogue& catalogue, const fs::path& data_folder);
/// Those, and the sound, the pads and each game. Without `has_sound`, a sound device is tried.
std::vector<Check> all_checks(const Catalogue& catalogue, const fs::path& data_folder, const Controllers& controllers,
                              bool has_sound);

}  // namespace ennichi

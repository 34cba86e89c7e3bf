#pragma once

#include "catalogue/catalogue.hpp"
#include "maker/package.hpp"

namespace ennichi {

/// The imported games of a data folder. A build that is replaced or removed is kept in retired/, so that a booth that
/// is running can go on with it, and the Rushes that held it can still be verified.
class Shelf {
public:
    explicit Shelf(fs::path data_folder) : data_folder_(std::move(data_folder)) {}

    [[nodiscard]] fs::path home_of(const std::string& id) const { return data_folder_ / "games" / path_of(id); }
    [[nodiscard]] std::vector<std::string> ids() const;

    /// How many runs would leave the boards of the game that is here, if this build took its place.
    [[nodiscard]] int runs_retired_by(const Game& built) const;
    /// The host sees the old game, the new one or, for an instant, neither.
    void install(const Game& built) const;
    void remove(const std::string& id) const;

private:
    /// Gives where it has gone: into `bin` if it is of no use to keep.
    fs::path retire(const fs::path& home, const fs::path& bin) const;

    fs::path data_folder_;
};

}  // namespace ennichi

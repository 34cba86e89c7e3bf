// Where a player has left each untimed course. A place is the record of the run so far, which is replayed to go on.
#pragma once

#include "catalogue/run_spec.hpp"

namespace ennichi {

class Bookmarks {
public:
    explicit Bookmarks(const fs::path& data_folder) : folder_(data_folder / "places") {}

    /// The run so far; nothing if there is none that this version of the game can go on with.
    [[nodiscard]] std::optional<Record> find(const RunSpec& spec) const;
    /// Throws an Error if it cannot be saved.
    void keep(const RunSpec& spec, const Record& run) const;
    void forget(const RunSpec& spec) const;

private:
    [[nodiscard]] fs::path file_of(const RunSpec& spec) const;

    fs::path folder_;
};

}  // namespace ennichi

// A record being played again. There are no snapshots: to seek, a new instance replays silently up to the tick.
#pragma once

#include "catalogue/catalogue.hpp"
#include "host/play/split_screen.hpp"

namespace ennichi {

class Replay {
public:
    /// Throws an Error if one of its games is not here. It shows nothing until the first `seek`.
    Replay(StageServices& services, const Catalogue& catalogue, const Record& record)
        : services_(services), parts_(parts_of(record, catalogue)) {
        for (const Record& player : record.players) characters_.push_back(player.character);
    }

    /// These are in ticks.
    [[nodiscard]] int length() const { return parts_.back().start + parts_.back().length; }
    [[nodiscard]] int now() const;
    void seek(int tick);
    /// False once it has reached its end.
    bool advance(double seconds, double speed = 1);
    /// Of the round that is on.
    [[nodiscard]] SplitScreen& stages() const { return *stages_; }

private:
    /// One round of the record.
    struct Part {
        std::vector<std::optional<RunOrder>> orders{};  ///< By player.
        double speed = 1;
        int start = 0, length = 0;
    };
    static std::vector<Part> parts_of(const Record& record, const Catalogue& catalogue);
    void load(std::size_t part);

    StageServices& services_;
    std::vector<Part> parts_;
    std::vector<int> characters_;  // Of a Party's players.
    std::size_t part_ = 0;
    std::unique_ptr<SplitScreen> stages_;
};

}  // namespace ennichi

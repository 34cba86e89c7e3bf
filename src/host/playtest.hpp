// The host's side of playtesting: the tester's keys always, and with --playtest a rating after each run.
#pragma once

#include "scores/score_book.hpp"
#include "ui/tester_keys.hpp"

namespace ennichi {

class Playtest : public TesterKeys {
public:
    Playtest(App& app, ScoreBook& scores, const fs::path& data_folder);

    /// Advertises the keys, asks for ratings, and has the host keep abandoned runs.
    void begin() { advertised = on_ = true; }
    [[nodiscard]] bool on() const { return on_; }
    /// A person's run has ended, in any way.
    void ran(const Record& record);

    void advance(double seconds) override;

private:
    ScoreBook& scores_;
    bool on_ = false;
    std::optional<std::string> unrated_;  // A record's identity.
};

}  // namespace ennichi

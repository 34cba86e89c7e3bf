// Verified scores in order, with what the notes say of them. It knows no disk.
#pragma once

#include "scores/block_list.hpp"
#include "scores/notes.hpp"
#include "scores/score.hpp"

#include <set>

namespace ennichi {

enum class Period : std::uint8_t { all_time, today };

class Boards {
public:
    static constexpr std::size_t longest = 100;

    explicit Boards(const Catalogue& catalogue) : catalogue_(catalogue) {}

    /// The best hundred that are not hidden, best first. Of equal results the earlier stands higher. The list lasts
    /// until the boards next change.
    [[nodiscard]] const std::vector<Score>& board(const BoardKey& key, Period period = Period::all_time) const;
    /// From 1, shared by equal results; nothing for a score that does not rank.
    [[nodiscard]] std::optional<int> rank(const Score& score, Period period = Period::all_time) const;
    [[nodiscard]] int medal(const BoardKey& key) const;
    [[nodiscard]] bool has(const Stamp& stamp) const { return stamps_.contains(stamp); }
    /// The board of a game that was last played on.
    [[nodiscard]] std::optional<BoardKey> latest(const std::string& game) const;

    /// It changes whenever a score is entered.
    [[nodiscard]] int edition() const { return edition_; }
    [[nodiscard]] std::vector<BoardKey> keys() const;
    /// Hidden ones too: one board's best first, or with no key every board's, those with names first and the newest
    /// first.
    [[nodiscard]] std::vector<Score> everything(const std::optional<BoardKey>& key) const;
    [[nodiscard]] const Notes& notes() const { return notes_; }

    [[nodiscard]] const std::string& now() const { return now_; }
    /// Today is `now`'s date, from when a note says that it began. With no note it is from `started` on, if that is on
    /// it. Both are local times.
    void set_day(const std::string& now, const std::string& started);
    /// Today's date, with a time if the day was started by hand.
    [[nodiscard]] const std::string& day_began() const { return day_began_; }
    /// Such names are not shown, whichever machine they were entered on. Nor are those that notes block.
    void block(BlockList list);
    [[nodiscard]] bool blocks(std::string_view name) const {
        return blocked_.blocks(name) || blocked_by_notes_.blocks(name);
    }

    void enter(Score score);
    void enter(Note note);
    /// Takes off its board a score that was entered from this file, and has since failed to verify.
    void withdraw(const Score& score);
    /// Forgets every score, and keeps the notes.
    void clear_scores();

private:
    struct Entry {
        Score score;
        bool hidden = false;
    };
    struct Board {
        std::vector<Entry*> entries;
        int medal = 0;
        int older_medal = 0;  // The best of those won under older rules, which have no entries.
        mutable std::map<Period, std::vector<Score>> shown;  // Made when it is asked for.
    };

    [[nodiscard]] bool shows(const Entry& entry, Period period) const;
    void annotate(Entry& entry);

    const Catalogue& catalogue_;
    std::map<std::string, Entry> entries_;  // By identity.
    std::map<BoardKey, Board> boards_;
    std::map<std::string, std::pair<std::string, BoardKey>> latest_;  // By game: the time and board of its last run.
    std::set<Stamp> stamps_;
    int edition_ = 0;
    Notes notes_;
    BlockList blocked_, blocked_by_notes_;
    std::string now_;
    std::string day_began_;  // Today's scores come after this, and share its date.
};

}  // namespace ennichi

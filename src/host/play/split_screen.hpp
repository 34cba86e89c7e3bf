// One round: a stage that all share, or one for each player, side by side.
#pragma once

#include "stage/stage.hpp"

namespace ennichi {

class SplitScreen {
public:
    /// What is shown of a player, on or under their stage.
    struct Tag {
        abi::Figure who;
        Words name = "";
        std::optional<int> lives{}, points{};  ///< With neither, it shows how the run stands.
        bool is_champion = false;
    };

    /// By player, with null for one who is out. At least one must be there.
    explicit SplitScreen(std::vector<std::unique_ptr<Stage>> stages);

    std::vector<Tag> tags;

    void update();
    void advance(double seconds);
    /// All of it goes into `box`. `rests_at` is where a zoom will end up, and sets the resolution.
    void draw(Canvas& canvas, Rect box = screen, float alpha = 1, Rect rests_at = screen);

    [[nodiscard]] bool ready() const;
    /// Every run is over, or one has failed before its result, which ends the round for all.
    [[nodiscard]] bool decided() const;
    /// It is decided, and no outro is still playing.
    [[nodiscard]] bool done() const;
    /// The first whose game has failed, even in its outro; null if none has.
    [[nodiscard]] const Stage* failed_stage() const;
    /// A game has failed before its result.
    [[nodiscard]] bool cut_short() const;
    [[nodiscard]] RoundRuns runs() const;

    /// Those of the players who are in.
    [[nodiscard]] const std::vector<Stage*>& stages() const { return in_play_; }
    /// Null for a player who is out.
    [[nodiscard]] Stage* stage_of(int player) const { return stages_.at(player).get(); }
    [[nodiscard]] Stage& first() const { return *in_play_.front(); }
    [[nodiscard]] const RunSpec& spec() const { return first().spec(); }

private:
    [[nodiscard]] int players() const { return static_cast<int>(stages_.size()); }
    void draw_frame(Canvas& canvas, int player, Rect cell) const;
    void draw_tag(Canvas& canvas, int player, Rect box) const;

    std::vector<std::unique_ptr<Stage>> stages_;
    std::vector<Stage*> in_play_;
    Rect shown_part_ = screen;  // Of each picture.
};

}  // namespace ennichi

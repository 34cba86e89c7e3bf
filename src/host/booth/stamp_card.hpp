#pragma once

#include "host/club.hpp"
#include "host/menu/stalls.hpp"
#include "host/scenes.hpp"

namespace ennichi {

/// What one visitor has played.
class StampCard {
public:
    struct Place {
        std::string stall;
        Words title;
        Colour colour;
        std::string icon;
        bool stamped = false;
        int medal = 0;
    };

    /// It has a place for each stall.
    explicit StampCard(const std::vector<Stall>& stalls = {});

    /// A match that was finished earns its stall's stamp.
    void stamp(const Record& match, const Catalogue& catalogue, const std::optional<Score>& score);
    [[nodiscard]] const std::vector<Place>& places() const { return places_; }
    [[nodiscard]] const std::vector<Score>& scores() const { return scores_; }
    [[nodiscard]] int stamps() const;
    [[nodiscard]] bool wins_prize(const BoothSettings& settings) const;

private:
    std::vector<Place> places_;
    std::vector<Score> scores_;
};

struct PrizeTicket {
    int number;
    std::string time;
};

/// The stamp card. It calls `done` after a while or, if there is a ticket, only when it is dismissed.
SceneRef goodbye_scene(Ui ui, Club& club, const Boards& boards, StampCard card, std::string visitor,
                       std::optional<PrizeTicket> ticket, Action done);

}  // namespace ennichi

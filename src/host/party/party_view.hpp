// The pictures between a Party's games.
#pragma once

#include "host/menu/preview.hpp"
#include "host/play/live_match.hpp"
#include "match/party.hpp"

namespace ennichi {

/// The round that is about to be played: its rule, its controls, who is on which side, and bots playing it.
void draw_round_card(Canvas& canvas, const LiveMatch& match, Preview& preview, const std::string& icon,
                     const Controllers& controllers, const std::set<int>& ready);
/// What is special about that round, as "Double points!"; null if nothing is.
const char* news_of(const Party& party);
/// The points count up from those `before`, as `age` runs from 0.
void draw_standings(Canvas& canvas, const LiveMatch& match, const std::vector<int>& before, float age);

}  // namespace ennichi

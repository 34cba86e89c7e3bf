// Run! Three thieves carry the oni's peaches to their boat, and the oni stomps on them to take the peaches back.
// A hop clears a stomp, and a friend's touch mends whoever is flat. The last seconds bring a giant peach, worth five.
#include "bot.hpp"
#include "view.hpp"

ENNICHI_GAME(oni::Oni, ennichi::bot<oni::Chaser>("expert"))

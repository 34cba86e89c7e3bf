// Pass! A lit firework wants a hug. It changes hands by touch or throw, and whoever is clear of it when it bursts
// scores. It sheds stars, to tempt people near. Each one lands on the leader, and the last is huge.
#include "bot.hpp"
#include "view.hpp"

ENNICHI_GAME(hot_firework::Pier, ennichi::bot<hot_firework::Runner>("expert"))

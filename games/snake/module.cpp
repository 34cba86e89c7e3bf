#include "arena_bot.hpp"
#include "bots.hpp"

ENNICHI_GAME(snake::Snake, ennichi::bot<snake::Expert>("expert"),
             ennichi::bot<snake::Expert>("novice", ennichi::rush_hand), ennichi::bot<snake::Cpu>("cpu"))
ENNICHI_PARTY(snake::Arena, ennichi::bot<snake::ArenaBot>("expert"))

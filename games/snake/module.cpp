#include "bots.hpp"

ENNICHI_GAME(snake::Snake, ennichi::bot<snake::Expert>("expert"),
             ennichi::bot<snake::Expert>("novice", ennichi::rush_hand))

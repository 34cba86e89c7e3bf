# Cross-builds the game in the folder GAME, into games/game. Nothing that comes with the game is run.
cmake_minimum_required(VERSION 3.22)
project(OneGame CXX)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_CXX_FLAGS_RELEASE -O2)
find_package(Ennichi REQUIRED)
ennichi_add_game(game FOLDER "${GAME}")

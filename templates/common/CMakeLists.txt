cmake_minimum_required(VERSION 3.22)
project(my-first-game CXX)

find_package(Ennichi REQUIRED)
enable_testing()
ennichi_game_project()

ennichi_add_library(host SOURCES launch.cpp LINKS ennichi_stage)

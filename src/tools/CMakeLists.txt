ennichi_add_library(tools SOURCES list.cpp sim.cpp verify.cpp LINKS ennichi_stage)

ennichi_add_library(catalogue SOURCES catalogue.cpp game.cpp manifest.cpp ticket.cpp verify.cpp LINKS ennichi_run)

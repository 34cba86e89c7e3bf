ennichi_add_library(catalogue SOURCES catalogue.cpp contract.cpp cup.cpp game.cpp manifest.cpp proof.cpp rush.cpp ticket.cpp verify.cpp LINKS ennichi_run)

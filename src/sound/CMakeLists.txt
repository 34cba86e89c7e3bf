ennichi_add_library(sound SOURCES audio.cpp filters.cpp instruments.cpp sequencer.cpp tune.cpp
                    LINKS SDL2::SDL2 SDL2_mixer::SDL2_mixer fmt::fmt)

ennichi_add_library(stage
    SOURCES assets.cpp easel.cpp effects.cpp overlay.cpp seat.cpp stage.cpp studio.cpp
    LINKS ennichi_catalogue ennichi_media ennichi_sound)

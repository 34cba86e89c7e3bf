ennichi_add_library(ui SOURCES app.cpp form.cpp loop.cpp message.cpp LINKS ennichi_stage)

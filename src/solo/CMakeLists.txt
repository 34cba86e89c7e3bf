ennichi_add_library(solo SOURCES proof_board.cpp solo_scene.cpp solo_view.cpp workbench.cpp LINKS ennichi_kit ennichi_ui)

add_executable(ennichi-solo main.cpp)
target_link_libraries(ennichi-solo PRIVATE ennichi_solo)

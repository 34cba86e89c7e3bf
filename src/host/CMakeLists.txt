ennichi_add_library(host
    SOURCES arena.cpp course_scene.cpp cup_scene.cpp decor.cpp host.cpp interlude.cpp launch.cpp lineup.cpp menu_scene.cpp
        party_scene.cpp pause_scene.cpp play_scene.cpp playtest.cpp preview.cpp replay_scene.cpp result_scene.cpp
        rush_scene.cpp settings_scene.cpp
    LINKS ennichi_scores ennichi_ui)
target_sources(ennichi_host PRIVATE name_scene.cpp stalls.cpp)
add_subdirectory(booth)

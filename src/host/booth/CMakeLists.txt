target_sources(ennichi_host PRIVATE attract_scene.cpp booth.cpp offer.cpp operator_lists.cpp panel_scene.cpp
    supervisor.cpp trail.cpp watchman.cpp)

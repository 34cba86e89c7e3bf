ennichi_add_library(ui SOURCES app.cpp form.cpp loop.cpp message.cpp LINKS ennichi_stage)
target_sources(ennichi_ui PRIVATE frame_meter.cpp note_scene.cpp tester_keys.cpp)
set_source_files_properties(tester_keys.cpp PROPERTIES COMPILE_DEFINITIONS ENNICHI_VERSION="${PROJECT_VERSION}")

# This scene borrows Swarm's objects and assets: all but swarm.cpp, which holds that game's own entry point.
set(swarm "${PROJECT_SOURCE_DIR}/games/swarm")
target_include_directories(swarm-storm_code PRIVATE "${swarm}")
target_sources(swarm-storm PRIVATE "$<FILTER:$<TARGET_OBJECTS:swarm_code>,EXCLUDE,/swarm\\.cpp\\.[a-z]+$>")
ennichi_bake(swarm-storm_assets "${swarm}/assets" "${PROJECT_BINARY_DIR}/bench/swarm-storm/assets")
add_dependencies(swarm-storm swarm-storm_assets)

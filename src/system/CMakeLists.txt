ennichi_add_library(system
    SOURCES files.cpp json.cpp platform.cpp process.cpp worker.cpp
    LINKS fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
target_link_libraries(ennichi_system PRIVATE SDL2::SDL2)
target_compile_definitions(ennichi_system PRIVATE ENNICHI_MODULE_FILE="game${CMAKE_SHARED_MODULE_SUFFIX}")

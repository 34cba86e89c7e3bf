ennichi_add_library(system
    SOURCES drives.cpp files.cpp heap.cpp json.cpp platform.cpp process.cpp program.cpp shared_memory.cpp worker.cpp
    LINKS fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
target_link_libraries(ennichi_system PRIVATE SDL2::SDL2)
target_compile_definitions(ennichi_system PRIVATE ENNICHI_MODULE_FILE="game${CMAKE_SHARED_MODULE_SUFFIX}")
if(WIN32)
    # Every program has the icon, and the manifest that makes its arguments UTF-8. So it needs no `main` of SDL's.
    target_sources(ennichi_system INTERFACE
        "$<$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>:${PROJECT_SOURCE_DIR}/packaging/windows/ennichi.rc>")
    target_compile_definitions(ennichi_system INTERFACE SDL_MAIN_HANDLED)
endif()

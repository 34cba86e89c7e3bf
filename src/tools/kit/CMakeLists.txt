ennichi_add_library(kit
    SOURCES findings.cpp maker.cpp organiser.cpp package.cpp probe.cpp recipe.cpp rules_assets.cpp rules_behaviour.cpp
        rules_files.cpp rules_manifest.cpp rules_symbols.cpp source.cpp
    LINKS ennichi_stage PkgConfig::libzip)
target_compile_options(ennichi_kit PRIVATE -O1)  # It builds sooner, and its time goes to the compiler and the game.

add_executable(ennichi-kit main.cpp)
target_link_libraries(ennichi-kit PRIVATE ennichi_kit)

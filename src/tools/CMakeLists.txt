ennichi_add_library(tools SOURCES list.cpp sim.cpp verify.cpp LINKS ennichi_stage)
target_sources(ennichi_tools PRIVATE doctor.cpp report/commands.cpp report/figures.cpp report/findings.cpp report/html.cpp
    report/judge.cpp report/page.cpp report/sections.cpp report/sheet.cpp)
target_link_libraries(ennichi_tools PRIVATE ennichi_scores)

ennichi_add_library(scores
    SOURCES auditor.cpp bench.cpp boards.cpp merge.cpp names.cpp notes.cpp quarantine.cpp score.cpp score_book.cpp settings.cpp
    LINKS ennichi_catalogue ennichi_media)

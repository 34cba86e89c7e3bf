ennichi_add_library(scores SOURCES auditor.cpp notes.cpp score.cpp score_book.cpp settings.cpp LINKS ennichi_catalogue ennichi_media)

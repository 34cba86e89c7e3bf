ennichi_add_library(scores SOURCES auditor.cpp score.cpp score_book.cpp settings.cpp LINKS ennichi_catalogue ennichi_media)

ennichi_add_library(run SOURCES course.cpp input_log.cpp record.cpp report.cpp run.cpp sources.cpp LINKS ennichi::core ennichi_system)

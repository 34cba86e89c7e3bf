// A player's own file of courses, which the game's reader makes sense of.
#pragma once

#include "runner/job_runner.hpp"

namespace ennichi {

struct ImportedCourses {
    GameRef game;                     ///< With the file's courses in place of its own.
    std::vector<std::string> faults;  ///< Of the parts that were left out.
};

/// Throws an Error if the file has no course that can be played, or the game fails while it reads.
ImportedCourses import_courses(JobRunner& runner, const Game& game, const fs::path& file);
/// The same, of bytes that errors call by this name.
ImportedCourses import_courses(JobRunner& runner, const Game& game, std::string_view bytes, const std::string& name);

}  // namespace ennichi

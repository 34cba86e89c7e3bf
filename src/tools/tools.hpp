// The subcommands. None needs a display. Each returns the exit status, or throws an Error for status 2.
#pragma once

#include "runner/job_runner.hpp"
#include "system/program.hpp"

namespace ennichi {

/// The game, with the courses of a player's file in place of its own if one is named. Faults go to stderr.
GameRef choose_game(JobRunner& runner, const Catalogue& catalogue, const std::string& id,
                    const std::string& courses_file);

struct ListOptions {
    std::string game, courses_file;
    bool json = false;
};
int run_list(const Catalogue& catalogue, const ListOptions& options);

struct SimOptions {
    std::string game, course, courses_file;
    int level = 1;
    std::int64_t seed = 1;
    int runs = 1;
    std::optional<int> players;
    std::string bot = "expert";
    std::string wait, record_file;
};
int run_sim(const Catalogue& catalogue, const SimOptions& options);

int run_verify(const Catalogue& catalogue, const std::vector<std::string>& files);

int run_boards(const Catalogue& catalogue, const fs::path& data_folder, bool json);

}  // namespace ennichi

#include "support/games.hpp"

namespace ennichi::test {

const Catalogue& built_games() {
    static const Catalogue catalogue({program_folder() / "games"});
    for (const std::string& fault : catalogue.faults()) FAIL_CHECK(fault);
    return catalogue;
}

const Catalogue& test_games() {
    static const Catalogue catalogue({program_folder() / "test-games"});
    return catalogue;
}

Result play(std::string_view game, std::string_view course, int level, std::int64_t seed, const std::string& bot,
            int wait) {
    static std::map<GameRef, Module> loaded;
    const GameRef played = built_games().game(game);
    if (!loaded[played]) loaded[played] = played->load();
    return simulate(loaded[played], {played, played->course(course), level, seed}, bot, {.wait = wait}).result;
}

double win_rate(std::string_view game, std::string_view course, int level, int seeds, const std::string& bot) {
    int wins = 0;
    for (int seed = 1; seed <= seeds; ++seed) wins += play(game, course, level, seed, bot).success ? 1 : 0;
    return static_cast<double>(wins) / seeds;
}

TrialSetup setup_of(std::string_view game, std::string_view course, int level, std::uint64_t seed) {
    const auto found = built_games().game(game)->course(course);
    return {found->id, found->bytes, level, seed, found->time_limit / ticks_per_second, found->timeout_wins};
}

ScratchFolder::ScratchFolder()
    : path(fs::temp_directory_path() / path_of(fmt::format("ennichi-縁日-{:x}", fresh_seed()))) {
    fs::create_directories(path);
}

ScratchFolder::~ScratchFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
}

}  // namespace ennichi::test

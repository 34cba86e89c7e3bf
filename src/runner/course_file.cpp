#include "runner/course_file.hpp"

#include <algorithm>

namespace ennichi {
namespace {

constexpr std::size_t longest_title = 80;  // In characters.
constexpr int longest_course = 3600;       // In seconds.

std::string tidy_title(std::string_view title) {
    std::u32string characters = characters_of(title);
    std::erase_if(characters, [](char32_t character) { return character < ' ' || character == U'\x7F'; });
    return text_of(characters.substr(0, longest_title));
}

}  // namespace

ImportedCourses import_courses(JobRunner& runner, const Game& game, const fs::path& file) {
    Description found = runner.describe(game, with_plain_typing(read_file(file, Game::largest_course_file)));
    if (!found.reads_courses) throw Error("{} cannot read course files", game.id);

    std::vector<Fault> faults;
    faults.reserve(found.faults.size());
    for (auto& [line, message] : found.faults) faults.push_back({line, std::move(message)});

    Game with_courses = game;
    with_courses.courses.clear();
    int garbled_titles = 0;
    for (auto& [title, bytes, seconds] : found.courses) {
        const bool readable = is_utf8(title);
        garbled_titles += readable ? 0 : 1;
        const int time_limit = seconds > 0 ? ticks(std::min(seconds, longest_course)) : game.defaults.time_limit;
        with_courses.courses.push_back(game.adopt(std::to_string(with_courses.courses.size() + 1),
                                                  {readable ? tidy_title(title) : "", std::move(bytes), time_limit}));
    }
    if (garbled_titles > 0)
        faults.push_back(
            {0, fmt::format("{} of its titles are not UTF-8, so those courses go by their numbers; save the "
                            "file as UTF-8",
                            garbled_titles)});

    if (with_courses.courses.empty()) {
        if (faults.empty()) faults.push_back({0, fmt::format("holds no course for {}", game.id)});
        throw FileFaults(utf8(file), faults);
    }
    ImportedCourses imported{std::make_shared<const Game>(std::move(with_courses)), {}};
    for (const Fault& fault : faults) imported.faults.push_back(fault.in(utf8(file)));
    return imported;
}

}  // namespace ennichi

#include "runner/course_file.hpp"

#include "runner/level_xml.hpp"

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
    return import_courses(runner, game, read_file(file, Game::largest_course_file), utf8(file));
}

ImportedCourses import_courses(JobRunner& runner, const Game& game, std::string_view bytes, const std::string& name) {
    const std::optional<LevelsAsText> xml = levels_in_xml(bytes, name);
    Description found = runner.describe(game, with_plain_typing(xml ? xml->text : std::string(bytes)));
    if (!found.reads_courses) throw Error("{} cannot read course files", game.id);

    std::vector<Fault> faults;
    faults.reserve(found.faults.size());
    for (auto& [line, message] : found.faults) {
        if (!xml || line < 1 || xml->titles.empty())
            faults.push_back({line, std::move(message)});
        else
            faults.push_back(
                {0, fmt::format("level {}: {}", std::prev(xml->titles.upper_bound(line))->second, message)});
    }

    Game with_courses = game;
    with_courses.courses.clear();
    int garbled_titles = 0;
    for (auto& [title, layout, seconds] : found.courses) {
        const bool readable = is_utf8(title);
        garbled_titles += readable ? 0 : 1;
        const int time_limit = seconds > 0 ? ticks(std::min(seconds, longest_course)) : game.defaults.time_limit;
        with_courses.courses.push_back(game.adopt(std::to_string(with_courses.courses.size() + 1),
                                                  {readable ? tidy_title(title) : "", std::move(layout), time_limit}));
    }
    if (garbled_titles > 0)
        faults.push_back(
            {0, fmt::format("{} of its titles are not UTF-8, so those courses go by their numbers; save the "
                            "file as UTF-8",
                            garbled_titles)});

    if (with_courses.courses.empty()) {
        if (faults.empty()) faults.push_back({0, fmt::format("holds no course for {}", game.id)});
        throw FileFaults(name, faults);
    }
    ImportedCourses imported{std::make_shared<const Game>(std::move(with_courses)), {}};
    for (const Fault& fault : faults) imported.faults.push_back(fault.in(name));
    return imported;
}

}  // namespace ennichi

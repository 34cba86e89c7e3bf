#include "catalogue/game.hpp"

#include <algorithm>

namespace ennichi {

bool Controls::has(Control control) const {
    return std::ranges::find(entries, control, &Entry::control) != entries.end();
}

std::vector<Controls::Entry> Controls::on(Device device) const {
    std::vector<Entry> shown = entries;
    if (has(Control::pointer) && has_direction())
        std::erase_if(shown, [device](const Entry& entry) {
            const bool is_direction = entry.control < Control::pointer;
            return device == Device::pointer ? is_direction : entry.control == Control::pointer;
        });
    return shown;
}

std::shared_ptr<const Course> Game::find_course(std::string_view course_id) const {
    const auto found = std::ranges::find(courses, course_id, &Course::id);
    return found != courses.end() ? *found : nullptr;
}

std::shared_ptr<const Course> Game::course(std::string_view course_id) const {
    if (auto found = find_course(course_id)) return found;
    std::vector<std::string> ids;
    ids.reserve(courses.size());
    for (const auto& known : courses) ids.push_back(known->id);
    throw Error("{} has no course \"{}\"; it has: {:.1000}", id, course_id, listed(ids));
}

Courses Game::courses_of(CourseKind kind) const {
    Courses found = courses;
    std::erase_if(found, [kind](const auto& known) { return known->kind != kind; });
    return found;
}

const fs::path& Game::folder_now() const {
    const bool has_moved = !retired_folder.empty() && source_in(folder) != source;
    return has_moved ? retired_folder : folder;
}

fs::path Game::place_among(const fs::path& retired) const {
    std::string all = fmt::format("{} {}", version, source);
    for (const auto& known : courses) all += known->id + known->layout();
    return retired / id / fingerprint(all);
}

std::shared_ptr<const Course> Game::adopt(std::string course_id, Record::CarriedCourse carried) const {
    Course made = defaults;
    made.title = Phrase::same(carried.title.empty() ? course_id : carried.title);
    made.id = std::move(course_id);
    made.bytes = std::move(carried.bytes);
    made.time_limit = carried.time_limit;
    made.imported = true;
    return std::make_shared<const Course>(std::move(made));
}

std::string source_in(const fs::path& folder) try {
    return read_file(folder / "fingerprint", megabyte);
} catch (const Error&) {
    return "";
}

}  // namespace ennichi

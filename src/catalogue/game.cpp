#include "catalogue/game.hpp"

#include "runner/witness.hpp"
#include "system/platform.hpp"

#include <algorithm>

namespace ennichi {

bool Controls::has(Control control) const {
    return std::ranges::find(entries, control, &Entry::control) != entries.end();
}

std::vector<Controls::Entry> Controls::on(Device device) const {
    std::vector<Entry> shown = entries;
    if (has(Control::pointer) && has_direction())
        std::erase_if(shown, [device](const Entry& entry) {
            return device == Device::pointer ? entry.control < Control::pointer : entry.control == Control::pointer;
        });
    return shown;
}

std::shared_ptr<const Course> Game::course(std::string_view course_id) const {
    for (const auto& known : courses)
        if (known->id == course_id) return known;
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

Module Game::load() const {
    Witnessed loading({.loading = id});
    const fs::path file = folder / module_file_name;
    const std::shared_ptr<void> entry = load_function(file, abi::entry_name);
    const abi::Module* table = reinterpret_cast<const abi::Module* (*)()>(entry.get())();
    if (table->sdk_version != abi::version)
        throw Error("{}: was built with SDK version {}, and this is version {}; build the game again", utf8(file),
                    table->sdk_version, abi::version);
    loading.call.module = table;
    return {entry, table};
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

ImportedCourses import_courses(const Game& game, const fs::path& file) {
    const Module module = game.load();
    if (module->read_courses == nullptr) throw Error("{} cannot read course files", game.id);

    struct Found {
        Game game;
        std::vector<Fault> faults;
    } found{game, {}};
    found.game.courses.clear();
    const abi::Shelf shelf{
        &found,
        [](void* host, abi::Bytes title, abi::Bytes bytes, int seconds) {
            Game& into = static_cast<Found*>(host)->game;
            const int time_limit = seconds > 0 ? ticks(std::min(seconds, 3600)) : into.defaults.time_limit;
            into.courses.push_back(into.adopt(std::to_string(into.courses.size() + 1),
                                              {std::string(title.view()), std::string(bytes.view()), time_limit}));
        },
        [](void* host, int line, abi::Bytes message) {
            static_cast<Found*>(host)->faults.push_back({line, std::string(message.view())});
        }};
    Complaint complaint;
    module->read_courses(std::string_view(read_file(file, Game::largest_course_file)), &shelf, complaint.sink());
    if (complaint.message) found.faults.push_back({0, *complaint.message});
    if (found.game.courses.empty()) {
        if (found.faults.empty()) found.faults.push_back({0, fmt::format("holds no course for {}", game.id)});
        throw FileFaults(utf8(file), found.faults);
    }

    ImportedCourses imported{std::make_shared<const Game>(std::move(found.game)), {}};
    for (const Fault& fault : found.faults) imported.faults.push_back(fault.in(utf8(file)));
    return imported;
}

}  // namespace ennichi

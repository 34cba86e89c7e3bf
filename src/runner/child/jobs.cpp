#include "runner/child/jobs.hpp"

#include "runner/child/guard.hpp"
#include "runner/child/inspector.hpp"
#include "runner/messages.hpp"

#include <algorithm>

namespace ennichi {
namespace {

/// Past these, a reader is taken to be in an endless loop.
constexpr std::size_t most_found = 1'000'000, most_bytes_found = largest_message / 2;

/// What a game's reader has found so far.
struct Finds {
    Description& description;
    std::size_t count = 0, bytes = 0;

    static Description& make_room(void* host, std::size_t size) {
        auto& finds = *static_cast<Finds*>(host);
        finds.bytes += size;
        if (++finds.count > most_found || finds.bytes > most_bytes_found)
            guard::fail(Failure::Kind::hang, "it finds courses or faults without end");
        return finds.description;
    }
};

void read_courses(const abi::Module& module, std::string_view file, Description& description) {
    Finds finds{description};
    const abi::Shelf shelf{
        &finds,
        [](void* host, abi::Bytes title, abi::Bytes bytes, int seconds) {
            Finds::make_room(host, title.size + bytes.size)
                .courses.push_back({std::string(title.view()), std::string(bytes.view()), seconds});
        },
        [](void* host, int line, abi::Bytes message) {
            Finds::make_room(host, message.size).faults.push_back({line, std::string(message.view())});
        }};
    const float second_a_megabyte = static_cast<float>(file.size()) / megabyte;
    guard::calling(Call::course_reader, second_a_megabyte);
    module.read_courses(file, &shelf, guard::exception_sink());
}

}  // namespace

RunProgress do_job(Modules& modules, const Job& job) {
    Run run(modules, job.start);
    std::optional<Observations> seen;
    if (job.inspection) {
        seen = inspect(run, *job.inspection);
    } else {
        while (run.goes_on(0))
            if (const auto inputs = run.inputs()) run.tick(*inputs);
    }
    run.end();

    RunProgress progress = run.report();
    progress.observations = std::move(seen);
    return progress;
}

Description describe(Modules& modules, const Describe& request) {
    const abi::Module& module = modules.fresh(request.module);
    Description description{.own_bots = own_bots_of(module), .reads_courses = module.read_courses != nullptr};
    for (const std::string& name : own_bots_of(modules.for_party()))
        if (std::ranges::count(description.own_bots, name) == 0) description.own_bots.push_back(name);
    if (request.course_file && description.reads_courses) read_courses(module, *request.course_file, description);
    modules.release();
    return description;
}

}  // namespace ennichi

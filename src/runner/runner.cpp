#include "runner/runner.hpp"

namespace ennichi {
namespace {

/// Sanitizers make a game many times slower, and print what they find.
#ifdef ENNICHI_SANITIZED
constexpr bool sanitized = true;
#else
constexpr bool sanitized = false;
#endif

Command command_for(const RunnerOptions& options) {
    Command command = options.wrapper;
    command.push_back(utf8(sibling_program("ennichi-runner")));
    command.push_back(fmt::format("{}", options.patience * (sanitized ? 5 : 1)));
    return command;
}

}  // namespace

Runner::Runner(const RunnerOptions& options, std::pair<Channel, Channel> ends)
    : channel_(std::move(ends.first)),
      process_(command_for(options), options.shows_output || sanitized ? fs::path() : Process::no_output(),
               std::move(ends.second)) {}

void Runner::send(const Request& request) {
    encode(request, sent_);
    channel_.write(sent_);  // If the runner has gone, `receive` will tell.
}

std::optional<Reply> Runner::receive() {
    try {
        if (const std::optional<std::string_view> message = reader_.next()) return decode_reply(*message);
        const std::scoped_lock lock(process_mutex_);
        const std::optional<Exit> exit = process_.wait(0.02);  // Its channel closes a moment before it has gone.
        cause_of_death_ = exit ? fmt::format("its process ended ({})", exit->describe()) : "its process ended";
    } catch (const Error& error) {
        cause_of_death_ = error.what();
    }
    kill();
    return std::nullopt;
}

void Runner::kill() {
    const std::scoped_lock lock(process_mutex_);
    process_.kill();
}

}  // namespace ennichi

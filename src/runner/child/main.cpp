// ennichi-runner: the one program that loads a game. It has no window and no sound, and only Ennichi starts it.
#include "runner/child/jobs.hpp"
#include "runner/child/live.hpp"

#include <cstdio>
#include <cstdlib>

namespace ennichi {
namespace {

/// Until the host closes the channel, or one live run has ended.
void serve(HostLink& host, Modules& modules) {
    while (true) {
        const Request request = host.receive();
        if (const auto* start = std::get_if<Start>(&request)) return serve_live_run(host, modules, *start);
        if (const auto* question = std::get_if<Describe>(&request)) host.send(describe(modules, *question));
        if (const auto* batch = std::get_if<Jobs>(&request))
            for (const Job& job : batch->jobs) host.send_soon(do_job(modules, job));
    }
}

}  // namespace
}  // namespace ennichi

/// Its arguments are the seconds after which a call has hung, and its channel.
int main(int count, char** arguments) try {
    using namespace ennichi;
    if (count != 3) throw Error("ennichi-runner plays games for Ennichi, which starts it. Run ennichi instead.");
    std::setvbuf(stdout, nullptr, _IONBF, 0);  // So that what a game prints just before it crashes is seen.
    const Channel channel(arguments[2]);
    HostLink host(channel);
    guard::start(channel, host.unsent(), std::strtod(arguments[1], nullptr));
    Modules modules;
    serve(host, modules);
    exit_at_once(EXIT_SUCCESS);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    ennichi::exit_at_once(2);
}

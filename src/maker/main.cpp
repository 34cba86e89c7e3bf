// ennichi-kit: check and pack for a project that fetched the SDK and so has no host. It is also the child
// process in which the check and ennichi-solo try a game.
#include "maker/arguments.hpp"
#include "maker/commands.hpp"
#include "maker/rules.hpp"
#include "system/program.hpp"

namespace ennichi {
namespace {

int run(Arguments arguments) {
    const bool wants_help = arguments.flag("--help");
    MakerOptions options{.output = arguments.value("-o"), .language = arguments.language()};
    const std::vector<std::string> rest = arguments.rest();
    if (rest.size() == 3 && rest[0] == "probe") {
        probe(path_of(rest[1]), path_of(rest[2]));
        return status_done;
    }
    if (rest.size() == 4 && rest[0] == "prove") {
        probe_proofs(path_of(rest[1]), path_of(rest[2]), path_of(rest[3]));
        return status_done;
    }
    if (rest.size() == 2 && rest[0] == (options.output.empty() ? "check" : "pack")) {
        options.folder = rest[1];
        return run_check(options);
    }
    fmt::print(wants_help ? stdout : stderr, "usage: ennichi-kit check DIR | pack DIR -o FILE  [--lang en|ja]\n");
    return wants_help ? status_done : status_bad_usage;
}

}  // namespace
}  // namespace ennichi

int main(int count, char** words) {
    return ennichi::run_main([&] { return ennichi::run({count, words}); });
}

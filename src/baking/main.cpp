// ennichi-bake FROM TO [SDK]: what CMake runs to bake a folder or, given the SDK's sources, a game.
#include "baking/bake.hpp"
#include "system/error.hpp"
#include "system/program.hpp"

int main(int count, char** arguments) {
    using namespace ennichi;
    return run_main([&] {
        if (count != 3 && count != 4) throw Error("usage: ennichi-bake FROM TO [SDK]");
        const fs::path from = path_of(arguments[1]), to = path_of(arguments[2]);
        const BakeFaults faults = count == 4 ? bake_game(from, to, path_of(arguments[3]))
                                             : bake_folder(from, to, [](const std::string&) { return true; });
        for (const auto& [name, line, kind, what] : faults)
            fmt::print(stderr, "{}:{}: {}{}\n", utf8(from / path_of(name)), line, what,
                       kind == BakeFault::Kind::gap ? " is not drawn" : "");
        return faults.empty() ? status_done : status_wrong;
    });
}

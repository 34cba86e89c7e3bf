// ennichi-kit: check and pack, for a project that has fetched the SDK and so has no host.
#include "maker/commands.hpp"
#include "settings/language.hpp"
#include "system/command_line.hpp"

namespace ennichi {
namespace {

int run(int count, char** arguments) {
    CLI::App app("Checks and packs a game for Ennichi.", "ennichi-kit");
    app.require_subcommand(1)->fallthrough();
    MakerOptions options;
    std::string language;
    add_language_option(app, language);
    CLI::App* check = app.add_subcommand("check", "Build a game, and say which rules it breaks");
    CLI::App* pack = app.add_subcommand("pack", "Check a game, and zip it to hand in");
    for (CLI::App* command : {check, pack}) command->add_option("DIR", options.folder, "The game's folder")->required();
    pack->add_option("-o,--output", options.output, "The zip to write")->type_name("FILE")->required();
    if (const std::optional<int> status = parse(app, count, arguments)) return *status;

    options.language = language_or_system(language);
    return run_check(options);
}

}  // namespace
}  // namespace ennichi

int main(int count, char** arguments) {
    return ennichi::run_main([&] { return ennichi::run(count, arguments); });
}

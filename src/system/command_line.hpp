// What the programs' command lines share. CLI11 is slow to compile, so only a main.cpp includes this.
#pragma once

#include "system/program.hpp"

#include <CLI/CLI.hpp>

#include <optional>

namespace ennichi {

inline void add_language_option(CLI::App& app, std::string& language) {
    app.add_option("--lang", language, "The language")->transform(CLI::IsMember({"en", "ja"}, CLI::ignore_case));
}

/// Nothing if the program should go on. Otherwise its exit status, with the help or the mistake printed.
inline std::optional<int> parse(CLI::App& app, int count, char** arguments) try {
    // Or on Windows a path that starts with a slash would be taken for an option.
    app.allow_windows_style_options(false);
    for (CLI::App* command : app.get_subcommands({})) command->allow_windows_style_options(false);
    app.parse(count, arguments);
    return std::nullopt;
} catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? status_done : status_bad_usage;
}

}  // namespace ennichi

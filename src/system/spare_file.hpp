// Files that the program can do without, such as the list of games that have failed: trouble with one must stop
// nothing.
#pragma once

#include "system/files.hpp"
#include "system/json.hpp"
#include "system/terminal.hpp"

#include <cstdio>

namespace ennichi {

inline void write_or_say(const fs::path& file, std::string_view bytes) try {
    write_durably(file, bytes);
} catch (const Error& error) {
    say(error.what());
}

/// Empty for one that is absent or unreadable.
inline std::string read_or_nothing(const fs::path& file) try {
    return read_file(file, megabyte);
} catch (const Error&) {
    return "";
}

/// Gives `read` the root of a text, if that is JSON.
void read_if_json(std::string_view text, auto read) try {
    Document document(text, "");
    read(document.root());
} catch (const FileFaults&) {
    return;
}

}  // namespace ennichi

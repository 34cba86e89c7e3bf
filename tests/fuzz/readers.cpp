// For libFuzzer: whatever the bytes, a reader gives a value or an Error. scripts/fuzz runs it.
#include "catalogue/game.hpp"
#include "scores/notes.hpp"

#include <cstdlib>
#include <fstream>

using namespace ennichi;

namespace {

/// What was read once must be written so that it reads the same.
void read_and_write(std::string_view text, auto parse, auto write) {
    std::string written;
    try {
        written = write(parse(text, "fuzz"));
    } catch (const Error&) {
        return;
    }
    if (write(parse(written, "fuzz")) != written) std::abort();
}

}  // namespace

/// With FUZZ_GAME, which names a game's folder, the bytes are its game.json. Otherwise they are a record and a note.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {  // NOLINT(readability-identifier-naming)
    const std::string_view text(bytes, size);
    if (const char* folder = std::getenv("FUZZ_GAME")) {
        std::ofstream(fs::path(folder) / "game.json", std::ios::binary) << text;
        try {
            read_game(folder);
        } catch (const Error&) {
            return 0;
        }
    } else {
        read_and_write(text, parse_record, write_record);
        read_and_write(text, parse_note, write_note);
    }
    return 0;
}

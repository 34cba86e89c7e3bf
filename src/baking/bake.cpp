#include "baking/bake.hpp"

#include "baking/game_files.hpp"
#include "graphics/picture_file.hpp"
#include "graphics/typeface.hpp"
#include "records/course.hpp"
#include "sound/recording.hpp"
#include "system/error.hpp"
#include "system/parallel.hpp"
#include "system/text.hpp"

#include <ennichi/courses.hpp>

#include <charconv>
#include <map>
#include <mutex>

namespace ennichi {
namespace {

/// The state of the file that each copy was made from, by the copy's name.
using Ledger = std::map<std::string, std::string>;
constexpr const char* ledger_name = ".baked";

Ledger read_ledger(const fs::path& file) {
    Ledger ledger;
    const std::string text = fs::exists(file) ? read_file(file, SIZE_MAX) : "";
    for (const std::string_view line : lines_of(text))
        if (const std::size_t tab = line.find('\t'); tab != std::string_view::npos)
            ledger.emplace(line.substr(tab + 1), line.substr(0, tab));
    return ledger;
}

void write_ledger(const fs::path& file, const Ledger& ledger) {
    std::string text;
    for (const auto& [name, state] : ledger) text += fmt::format("{}\t{}\n", state, name);
    write_file(file, text);
}

/// From "12: what", or from ": what" for the file as a whole.
BakeFault fault_from(const std::string& name, BakeFault::Kind kind, std::string_view said) {
    if (said.starts_with(':')) said.remove_prefix(1);
    int line = 0;
    std::from_chars(said.data(), said.data() + said.size(), line);
    return {name, line, kind, std::string(said.substr(said.find(' ') + 1))};
}

/// Bakes a picture, and tries whatever else the host will read.
BakeFaults prepare(const fs::path& folder, const std::string& name) {
    const fs::path file = folder / path_of(name);
    const auto is_among = [ending = ending_of(name)](const auto& endings) {
        return std::ranges::count(endings, ending) > 0;
    };
    try {
        if (is_among(sound_endings)) try_sound(file);
        if (is_among(font_endings)) std::ignore = Typeface(file).has(U' ');
        const std::string gaps = is_among(picture_endings) ? bake_picture(file) : "";
        BakeFaults faults;
        for (const std::string_view gap : lines_of(gaps)) faults.insert(fault_from(name, BakeFault::Kind::gap, gap));
        return faults;
    } catch (const std::runtime_error& error) {
        return {fault_from(name, BakeFault::Kind::unreadable, replaced(error.what(), utf8(file), ""))};
    }
}

/// Of a game's sources, and of the SDK whose maths and chance are built into it. With it, a record that no longer
/// replays is known to be older and not forged, even if nobody has raised the game's version.
std::string code_fingerprint(const fs::path& game, const fs::path& sdk) {
    std::string all;
    for (const std::string& name : names_in(game))
        if (is_game_source(name)) all += read_file(game / path_of(name), SIZE_MAX);
    for (const char* part : {"include/ennichi", "portable", "src"}) {
        if (!fs::exists(sdk / part)) throw Error("{}: does not hold the SDK's sources", utf8(sdk));
        for (const fs::path& file : entries_of(sdk / part)) all += read_file(file, SIZE_MAX);
    }
    std::erase(all, '\r');
    return fingerprint(all);
}

}  // namespace

BakeFaults bake_folder(const fs::path& from, const fs::path& to,
                       const std::function<bool(const std::string&)>& wanted) {
    const Ledger before = read_ledger(to / ledger_name);
    Ledger now;
    std::vector<std::string> changed;
    for (const std::string& name : names_in(from)) {
        if (is_stray(name) || !wanted(name)) continue;
        const std::string& state = now[composed(name)] = state_of(from / path_of(name));
        const auto known = before.find(composed(name));
        if (known == before.end() || known->second != state || !fs::exists(to / path_of(composed(name))))
            changed.push_back(name);
    }
    // A file that has left the source must leave the build too, or the game works only here.
    for (const auto& [name, state] : before) {
        if (now.contains(name) && now[name] == state) continue;
        fs::remove(to / path_of(name));
        for (const fs::path& baked : baked_copies_of(to / path_of(name))) fs::remove(baked);
    }

    // All are copied first, since an SVG may link to another picture.
    for (const std::string& name : changed)
        write_file(to / path_of(composed(name)), read_file(from / path_of(name), SIZE_MAX));
    BakeFaults faults;
    std::mutex mutex;
    in_parallel(changed.size(), [&](std::size_t index) {
        const std::string name = composed(changed[index]);
        BakeFaults found = name.starts_with("courses/") || is_notice(name) ? BakeFaults() : prepare(to, name);
        const std::scoped_lock lock(mutex);
        if (!found.empty()) now[name] = "faulty";  // So that it is tried, and told of, again.
        faults.merge(found);
    });
    if (now != before) write_ledger(to / ledger_name, now);
    return faults;
}

BakeFaults bake_game(const fs::path& from, const fs::path& to, const fs::path& sdk, bool with_assets) {
    const BakeFaults faults = bake_folder(from, to, [&](const std::string& name) {
        const std::string top = top_of(name);
        return top == "game.json" || (top == "assets" && with_assets) || top == "courses" || top == "proofs" ||
               is_notice(name);
    });
    // A running Ennichi takes a new time on this file for a new build.
    const std::string code = code_fingerprint(from, sdk);
    if (!fs::exists(to / "fingerprint") || read_file(to / "fingerprint", megabyte) != code)
        write_file(to / "fingerprint", code);
    return faults;
}

}  // namespace ennichi

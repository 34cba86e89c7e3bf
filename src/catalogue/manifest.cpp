// Reads game.json.
#include "catalogue/game.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>
#include <set>

namespace ennichi {
namespace {

constexpr std::size_t largest_manifest = megabyte;

/// One language is enough: it stands in for the other.
Phrase read_phrase(const Field& field) {
    if (!field.is_object()) return Phrase::same(field.text());
    field.allow({"en", "ja"});
    if (!field["ja"]) return Phrase::same(field["en"].text());
    if (!field["en"]) return Phrase::same(field["ja"].text());
    return {field["en"].text(), field["ja"].text()};
}

Texts read_table(const Field& field) {
    Texts texts;
    for (const Field& entry : field.members()) texts[entry.key()] = read_phrase(entry);
    return texts;
}

std::string read_id(const Field& field) {
    std::string id = field.text();
    if (id.empty() || id.size() > 32 ||
        id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos || id[0] == '-')
        field.fault("must be 1 to 32 small letters, digits and hyphens, such as \"ring-toss\"");
    return id;
}

Colour read_colour(const Field& field) {
    const std::string text = field.text();
    std::uint32_t hex = 0;
    if (text.size() != 7 || text[0] != '#' || std::from_chars(&text[1], &text[7], hex, 16).ptr != &text[7])
        field.fault("must be a colour such as \"#22C7B0\"");
    return rgb(hex);
}

template <std::size_t count>
std::array<int, count> read_numbers(const Field& field, std::string_view meaning) {
    const std::vector<Field> items = field.items();
    std::array<int, count> numbers{};
    if (items.size() != count) field.fault(fmt::format("must be [{}]", meaning));
    for (std::size_t index = 0; index < std::min(count, items.size()); ++index) numbers[index] = items[index].whole();
    return numbers;
}

Measure read_measure(const Field& field) {
    const std::string text = field.text();
    const bool high = text.starts_with("high ");
    if (!high && !text.starts_with("low ")) field.fault(R"(must be "high" or "low" and a name, such as "high score")");
    return {text.substr(text.find(' ') + 1), high};
}

class ManifestReader {
public:
    Game read(const Field& json, const fs::path& folder) {
        json.allow({"id", "title", "blurb", "credits", "author", "version", "colour", "about", "controls", "text",
                    "defaults", "courses", "own_courses"});
        game_.folder = folder;
        game_.texts = read_table(json["text"]);
        game_.id = read_id(json["id"]);
        game_.title = phrase(json["title"]);
        if (game_.title.empty()) json["title"].fault("must not be empty");
        if (json["blurb"]) game_.blurb = phrase(json["blurb"]);
        for (const Field& line : json["credits"].items()) game_.credits.push_back(phrase(line));
        game_.author = json["author"].text();
        if (game_.author.empty()) json["author"].fault("must name who made the game");
        if (json["version"]) game_.version = json["version"].whole(1, 1000000);
        if (json["colour"]) game_.colour = read_colour(json["colour"]);
        if (json["about"])
            game_.about =
                json["about"].choice<About>(std::array<std::string_view, 3>{"skill", "holding still", "mashing"});
        if (json["own_courses"]) game_.takes_own_courses = json["own_courses"].flag();
        read_controls(json["controls"]);

        game_.defaults = course(json["defaults"], {});
        std::set<std::string> ids;
        for (const Field& entry : json["courses"].items()) {
            Course made = course(entry, game_.defaults);
            made.id = read_id(entry["id"]);
            if (made.id == "all" || !ids.insert(made.id).second) entry["id"].fault("is taken; choose another");
            if (made.title.empty()) made.title = game_.title;
            if (made.is_shared())
                complete_party_course(entry, made);
            else if (made.kind != CourseKind::full)
                complete_short_course(entry, made);
            if (!made.is_shared() && (made.most_seats > 1 || !made.teams.empty()))
                entry["kind"].fault(R"(must be "party" for a course that has players or teams)");
            if (made.endless && made.time_limit > 0) entry["endless"].fault("is only for a course with no time limit");
            game_.courses.push_back(std::make_shared<const Course>(std::move(made)));
        }
        if (game_.courses.empty()) json["courses"].fault(R"(must list at least one course, such as [{"id": "main"}])");
        return std::move(game_);
    }

private:
    [[nodiscard]] Phrase phrase(const Field& field) const {
        Phrase words = read_phrase(field);
        if (!words.english.starts_with('@')) return words;
        const auto known = game_.texts.find(words.english.substr(1));
        if (known != game_.texts.end()) return known->second;
        field.fault(fmt::format("uses the key {}, which no language defines; add it under \"text\"", words.english));
        return words;
    }

    void read_controls(const Field& json) {
        json.allow(control_names);
        for (const Field& entry : json.members()) {
            const auto control =
                static_cast<Control>(std::ranges::find(control_names, entry.key()) - control_names.begin());
            if (!entry.is_object() || !entry["label"]) {
                game_.controls.entries.push_back({control, phrase(entry)});
                continue;
            }
            entry.allow({"label", "area"});
            const auto [x, y, width, height] = read_numbers<4>(entry["area"], "x, y, width, height");
            if (control < Control::a) entry["area"].fault("is only for the buttons a, b, x and y");
            game_.controls.entries.push_back({control, phrase(entry["label"]), Rect{x, y, width, height}});
        }
        if (game_.controls.entries.empty()) json.fault(R"(must name at least one control, such as {"a": "Jump"})");
    }

    [[nodiscard]] Course course(const Field& json, Course made) const {
        json.allow({"id",      "title",        "chapter",   "command", "kind",   "file",        "data",
                    "seconds", "timeout_wins", "idle_wins", "endless", "levels", "losses_rank", "leads_on",
                    "order",   "medals",       "medals_by", "music",   "timer",  "focus",       "players",
                    "teams",   "rule",         "award",     "opens"});
        if (json["title"]) made.title = phrase(json["title"]);
        if (json["chapter"]) made.chapter = phrase(json["chapter"]);
        if (json["command"]) made.command = phrase(json["command"]);
        if (json["kind"]) made.kind = json["kind"].choice<CourseKind>(course_kind_names);
        if (json["file"]) made.bytes = course_file(json["file"]);
        if (json["data"]) made.bytes = course_data(json["data"]);
        if (json["seconds"]) made.time_limit = ticks(json["seconds"].number(0, 3600));
        if (json["timeout_wins"]) made.timeout_wins = json["timeout_wins"].flag();
        if (json["idle_wins"]) made.idle_wins = json["idle_wins"].flag();
        if (json["endless"]) made.endless = json["endless"].flag();
        if (json["levels"]) made.has_levels = json["levels"].flag();
        if (json["losses_rank"]) made.losses_rank = json["losses_rank"].flag();
        if (json["leads_on"]) made.leads_on = json["leads_on"].flag();
        if (json["rule"]) made.rule = phrase(json["rule"]);
        if (made.rule.empty()) made.rule = game_.blurb;
        if (json["opens"]) made.opens = json["opens"].flag();
        if (json["music"]) made.music = json["music"].text();
        if (json["timer"]) {
            const auto [x, y] = read_numbers<2>(json["timer"], "x, y");
            made.timer = {x, y};
        }
        if (json["focus"]) {
            const auto [x, y, width, height] = read_numbers<4>(json["focus"], "x, y, width, height");
            made.focus = screen.overlap({x, y, width, height});
            if (made.focus.width < 320 || made.focus.height < 180)
                json["focus"].fault("must cover at least 320x180 of the screen");
        }
        read_ranking(json, made);
        read_party(json, made);
        return made;
    }

    void read_party(const Field& json, Course& made) const {

        if (json["award"]) made.award = phrase(json["award"]);

        if (json["players"]) {
            const auto [fewest, most] = read_numbers<2>(json["players"], "fewest, most");
            if (fewest < 2 || fewest > most || most > most_players)
                json["players"].fault("must be from 2 to 4, such as [2, 4]");
            made.fewest_seats = fewest;
            made.most_seats = most;
        }
        if (!json["teams"]) return;
        made.teams.clear();
        for (const Field& size : json["teams"].items()) made.teams.push_back(size.whole(1, most_players));
        const int seats = std::accumulate(made.teams.begin(), made.teams.end(), 0);
        if (made.teams.size() > 2 || seats < 2 || seats > most_players)
            json["teams"].fault("must be the sizes of two teams, such as [2, 2] or [1, 3], or [4] for all together");
    }

    void complete_party_course(const Field& json, Course& made) const {
        if (made.most_seats == 1) std::tie(made.fewest_seats, made.most_seats) = std::pair(2, most_players);
        if (made.teams.size() == 2) made.fewest_seats = made.most_seats = made.teams[0] + made.teams[1];
        const auto fits = [&] { return made.time_limit > 0 && made.time_limit <= ticks(120); };
        if (!json["seconds"] && !fits()) made.time_limit = ticks(30);
        if (!fits()) json["seconds"].fault("must be at most 120 for a party course, and not 0");
        require_command(json, made);
        if (made.teams.size() != 1) made.timeout_wins = true;  // Somebody does.
        if (!json["levels"]) made.has_levels = false;
        made.medals.clear();
    }

    static void read_ranking(const Field& json, Course& made) {
        if (const std::vector<Field> order = json["order"].items(); !order.empty()) {
            made.order.clear();
            for (const Field& measure : order) made.order.push_back(read_measure(measure));
            made.medal_measure = made.order.front();
        }
        if (json["medals_by"]) made.medal_measure = read_measure(json["medals_by"]);
        if (!json["medals"]) return;
        made.medals.clear();
        if (json["medals"].items().empty()) return;
        const auto marks = read_numbers<3>(json["medals"], "bronze, silver, gold");
        made.medals.assign(marks.begin(), marks.end());
    }

    static void complete_short_course(const Field& json, Course& made) {
        const bool rush = made.kind == CourseKind::rush;
        const auto fits = [&] { return made.time_limit > 0 && made.time_limit <= ticks(rush ? 10 : 40); };
        // A limit that came from the game's defaults may be meant for its full courses.
        if (!json["seconds"] && !fits()) made.time_limit = ticks(rush ? 5 : 20);
        if (!fits()) json["seconds"].fault("must be at most 10 for a rush course and 40 for a boss course, and not 0");
        require_command(json, made);
    }

    static void require_command(const Field& json, const Course& made) {
        if (made.command.empty())
            json["command"].fault(R"(is missing; give the one word that starts it, such as "Jump!")");
    }

    [[nodiscard]] std::string course_file(const Field& field) const {
        const fs::path name = path_of(field.text()).lexically_normal();
        try {
            if (name.has_root_path() || utf8(name).starts_with("..")) throw Error("lies outside the game's folder");
            return read_file(game_.folder / name, Game::largest_course_file);
        } catch (const Error& error) {
            field.fault(error.what());
            return "";
        }
    }

    static std::string course_data(const Field& field) {
        if (field.is_text()) return field.text();
        std::string lines;
        for (const Field& line : field.items()) lines += line.text() + '\n';
        return lines;
    }

    Game game_;
};

}  // namespace

Game read_game(const fs::path& folder) {
    const fs::path file = folder / "game.json";
    const std::string text = read_file(file, largest_manifest);
    Document document(text, utf8(file));
    Game game = ManifestReader().read(document.root(), folder);
    document.finish();
    game.source = source_in(folder);
    return game;
}

Texts read_texts(const fs::path& file) {
    const std::string text = read_file(file, largest_manifest);
    Document document(text, utf8(file));
    Texts texts = read_table(document.root());
    document.finish();
    return texts;
}

}  // namespace ennichi

#include "records/record.hpp"

#include <algorithm>

namespace ennichi {
namespace {

// A course's bytes need not be UTF-8, and JSON must be: each byte is stored as the character of that number.

std::string bytes_to_text(std::string_view bytes) {
    std::u32string characters;
    for (const unsigned char byte : bytes) characters += byte;
    return text_of(characters);
}

std::string text_to_bytes(std::string_view text) {
    std::string bytes;
    for (const char32_t character : characters_of(text)) bytes += static_cast<char>(character);
    return bytes;
}

Json to_json(const std::vector<Record>& records) {
    Json list = Json::array();
    for (const Record& record : records) list.push(ennichi::to_json(record));
    return list;
}

constexpr int most_rounds = 10000;

std::string read_inputs(const Field& field, int ticks) {
    std::string inputs = field.text();
    try {
        InputReader::check(inputs, ticks);
    } catch (const Error& error) {
        field.fault(error.what());
    }
    return inputs;
}

/// Each part of a seat's result is a list by seat.
constexpr std::array seat_lists{std::pair("scores", &SeatResult::score), std::pair("places", &SeatResult::place),
                                std::pair("feats", &SeatResult::feats)};

Record from_json(const Field& json) {
    Record record;
    record.game = json["game"].text();
    record.course = json["course"].text();
    record.level = json["level"].whole(1, top_level);
    record.seed = json["seed"].large(0, largest_seed);
    record.result = read_result(json);
    record.ending = json["ended"].choice<Ending>(ending_names);
    record.medal = json["medal"].whole(0, 3);
    record.played_at = json["played_at"].text();
    record.mode = json["mode"].text();
    if (json["bot"]) record.bot = json["bot"].text();
    record.speed = json["speed"].number(0.01, 100);
    record.seed_given = json["seed_given"].flag();
    record.retry = json["retry"] && json["retry"].flag();
    if (json["failure"]) record.failure = json["failure"].text();
    if (json["failed_in"]) record.failed_in = json["failed_in"].choice<Call>(call_names);
    if (json["bot_lapses"]) record.bot_lapses = json["bot_lapses"].number(0, 100);
    if (json["bot_skill"]) record.bot_skill = json["bot_skill"].number(0, 1);
    if (json["round"]) record.round = json["round"].whole(1, most_rounds);
    if (json["character"]) record.character = json["character"].whole(0, cast_size - 1);
    if (json["bot_variety"]) record.bot_variety = json["bot_variety"].whole();
    record.rules = json["rules"].whole();
    record.source = json["source"].text();
    record.layout = json["layout"].text();
    if (const Field carried = json["carried_course"])
        record.carried = {carried["title"].text(), text_to_bytes(carried["bytes"].text()),
                          carried["time_limit"].whole(0, longest_run)};
    for (const Field& round : json["rounds"].items()) record.rounds.push_back(from_json(round));
    for (const Field& player : json["players"].items()) record.players.push_back(from_json(player));
    if (record.players.size() > most_players) json["players"].fault(fmt::format("must be at most {}", most_players));
    record.inputs = read_inputs(json["inputs"], record.result.ticks);
    for (const Field& seat : json["seats"].items())
        record.seats.push_back({read_inputs(seat["inputs"], record.result.ticks), seat["bot"].text(),
                                seat["skill"].number(0, 1), seat["number"].whole(0, most_players - 1),
                                seat["character"].whole(0, cast_size - 1)});
    if (record.seats.size() > most_players) json["seats"].fault(fmt::format("must be at most {}", most_players));
    return record;
}

}  // namespace

std::string Record::identity() const {
    std::string run = fmt::format("{} {} {} {} {} {}", game, course, level, seed, result.ticks, inputs);
    for (const SeatLog& seat : seats) run += '|' + seat.inputs;
    for (const Record& each : rounds) run += each.identity();
    for (const Record& player : players) run += player.identity();
    return fingerprint(run);
}

bool Record::may_rank() const {
    const bool alone = !is_party() && mode != "party" && seats.empty();
    const bool on_equal_terms = bot.empty() && speed == 1 && !seed_given && !carried;
    return ending == Ending::finished && alone && on_equal_terms && !is_report();
}

std::vector<RoundRuns> rounds_of(const Record& record) {
    if (!record.is_match()) return {{record}};
    const std::span<const Record> players = record.is_party() ? std::span(record.players) : std::span(&record, 1);
    std::vector<RoundRuns> rounds;
    for (std::size_t player = 0; player < players.size(); ++player) {
        for (int round = 0; const Record& run : players[player].rounds) {
            round = std::max(round + 1, run.round);
            if (std::ssize(rounds) < round) rounds.resize(round, RoundRuns(players.size()));
            rounds[round - 1][player] = run;
        }
    }
    return rounds;
}

Json& write_result(const Result& result, Json& object) {
    Json stats = Json::object();
    for (const auto& [name, value] : result.stats) stats.set(name, value);
    object.set("success", result.success).set("score", result.score).set("ticks", result.ticks).set("stats", stats);
    for (const auto& [key, part] : seat_lists) {
        Json list = Json::array();
        for (const SeatResult& seat : result.seats) list.push(seat.*part);
        if (!result.seats.empty()) object.set(key, list);
    }
    return object;
}

Result read_result(const Field& object) {
    Result result{object["success"].flag(), object["score"].whole(), object["ticks"].whole(0, longest_run)};
    for (const Field& stat : object["stats"].members()) result.stats[stat.key()] = stat.whole();
    result.seats.resize(object["scores"].items().size());
    for (const auto& [key, part] : seat_lists) {
        const std::vector<Field> items = object[key].items();
        for (std::size_t seat = 0; seat < std::min(items.size(), result.seats.size()); ++seat)
            result.seats[seat].*part = items[seat].whole();
    }
    return result;
}

Json to_json(const Record& record) {
    Json json = Json::object({{"format", Record::format},
                              {"game", record.game},
                              {"course", record.course},
                              {"level", record.level},
                              {"seed", record.seed}});
    write_result(record.result, json);
    json.set("ended", ending_names[static_cast<int>(record.ending)]).set("medal", record.medal);
    json.set("played_at", record.played_at).set("mode", record.mode);
    json.set("speed", record.speed).set("seed_given", record.seed_given);
    json.set("rules", record.rules).set("source", record.source).set("layout", record.layout);
    if (!record.bot.empty()) json.set("bot", record.bot);
    if (record.retry) json.set("retry", true);
    if (!record.failure.empty()) json.set("failure", record.failure);
    if (record.failed_in) json.set("failed_in", call_names[static_cast<int>(*record.failed_in)]);
    if (record.bot_lapses != 0) json.set("bot_lapses", record.bot_lapses);
    if (record.bot_skill != 1) json.set("bot_skill", record.bot_skill);
    if (record.round != 0) json.set("round", record.round);
    if (record.character != 0) json.set("character", record.character);
    Json seats = Json::array();
    for (const auto& [inputs, bot, skill, number, character] : record.seats)
        seats.push(Json::object(
            {{"number", number}, {"character", character}, {"bot", bot}, {"skill", skill}, {"inputs", inputs}}));
    if (!record.seats.empty()) json.set("seats", seats);
    if (record.bot_variety != 0) json.set("bot_variety", record.bot_variety);
    if (const auto& carried = record.carried)
        json.set("carried_course", Json::object({{"title", carried->title},
                                                 {"time_limit", carried->time_limit},
                                                 {"bytes", bytes_to_text(carried->bytes)}}));
    if (!record.rounds.empty()) json.set("rounds", to_json(record.rounds));
    if (record.is_party()) json.set("players", to_json(record.players));
    return json.set("inputs", record.inputs);
}

std::string write_record(const Record& record) { return to_json(record).page(); }

Record read_record(Document& document) {
    const Field format = document.root()["format"];
    if (format.whole(1) > Record::format) format.fault("is newer than this program knows; update Ennichi");
    if (document.root()["report"] && !document.root()["game"])
        document.root().fault("is a report that was made before any run; `ennichi report` shows its note and picture");
    document.finish();
    Record record = from_json(document.root());
    document.finish();
    return record;
}

Record parse_record(std::string_view text, const std::string& file) {
    Document document(text, file);
    return read_record(document);
}

Record read_record(const fs::path& file) { return parse_record(read_file(file, Record::largest_file), utf8(file)); }

}  // namespace ennichi

// Score, errands, pauses, the limit on launches, and course files.
#include "charts.hpp"
#include "scores/verifier.hpp"

using namespace courier;

namespace {

constexpr std::string_view errands = R"({"fuel": 5, "stars": [{"at": [2, 2], "role": "start"},
    {"at": [2, 7], "role": "address"}, {"at": [7, 2], "role": "parcel"}, {"at": [7, 7], "role": "home"}]})";

std::string with_first(std::string_view text, std::string_view from, std::string_view to) {
    return std::string(text).replace(text.find(from), from.size(), to);
}

ImportedCourses import_text(std::string_view text) {
    const test::TestFolder folder;
    write_durably(folder.path / "mine.json", std::string(text));
    return import_courses(test::runner(), *test::built_games().game("courier"), folder.path / "mine.json");
}

}  // namespace

TEST_CASE("a win scores its deliveries, the arrival and the time left") {
    CHECK(5 * delivery_points + arrival_points(ticks(60) - 930) == 2533);
    CHECK(2 * delivery_points + arrival_points(ticks(60) - 668) == 1816);

    Voyage voyage{chart_of("practice-1")};
    for (const int star : {1, 0, 1}) hop(voyage, star);
    CHECK(voyage.score == 250);
    for (const int star : {3, 5}) hop(voyage, star);
    CHECK(voyage.fate == Fate::arrived);
    CHECK(voyage.score == 3 * 250 + 500 + 15 * (7200 - voyage.clock) / 120);
}

TEST_CASE("the home port pauses while something is unmet, and the voyage goes on") {
    Voyage voyage{read_chart(errands)};
    hop(voyage, 1);
    hop(voyage, 3);
    CHECK(voyage.phase == Phase::notice);
    CHECK(voyage.progress.unmet == (only(1) | only(2)));  // A visit with no parcel was no delivery of it.

    SUBCASE("to a win on the last of the fuel") {
        for (const int star : {2, 1, 3}) hop(voyage, star);
        CHECK(voyage.fate == Fate::arrived);
    }
    SUBCASE("or to a failure that still knows what is unmet") {
        for (const int star : {0, 2, 3}) hop(voyage, star);
        CHECK(voyage.fate == Fate::fuel);
        CHECK(voyage.progress.unmet == only(1));
    }
}

TEST_CASE("the clock stands still for the route map and for the home port's notice") {
    Trial<Courier> trial({.course = std::string(errands), .seconds = 60});
    const Voyage& voyage = trial.game.voyage;
    const Input press = Input{}.tap(Button::a);
    trial.tick({}, 500);
    CHECK(voyage.progress.orbit.angle != voyage.chart.start_angle);
    trial.tick(press);
    CHECK(voyage.launches == 0);
    CHECK(trial.context().ticks_left() == 7200);

    while (!voyage.paused() && !voyage.over()) trial.tick(voyage.prediction().star == 3 ? press : Input{});
    const int left = trial.context().ticks_left();
    CHECK(left == 7200 - voyage.clock);
    trial.tick(press);
    trial.tick({}, 500);
    CHECK(voyage.phase == Phase::notice);
    trial.tick(press);
    CHECK(trial.context().ticks_left() == left);
    trial.tick({}, left - 1);
    CHECK_FALSE(trial.lost());
    trial.tick();
    CHECK(trial.lost());
    CHECK(voyage.fate == Fate::time);
}

TEST_CASE("a run that is out of fuel shows what is unmet for a while, and launches no more") {
    Trial<Courier> trial({.course = with_first(errands, "5", "3"), .seconds = 60});
    const Voyage& voyage = trial.game.voyage;
    const Input press = Input{}.tap(Button::a);
    while (!voyage.over())
        trial.tick(voyage.paused() || voyage.prediction().star == 3 - voyage.launches ? press : Input{});
    CHECK(voyage.fate == Fate::fuel);
    const int left = trial.context().ticks_left();
    trial.tick(press, ticks(1));
    CHECK_FALSE(trial.lost());
    trial.tick(press, ticks(1));
    CHECK(trial.lost());
    CHECK(trial.context().ticks_left() == left);
    CHECK(voyage.launches == 3);
}

TEST_CASE("a run ends with its 512th launch, so a record of more is refused") {
    // The home port is walled off, and `any-gold` goes to and fro.
    const ImportedCourses imported = import_text(R"({"seconds": 3600, "meteors": [{"at": [10, 5], "radius": 1.5}],
        "stars": [{"at": [2, 5], "role": "start"}, {"at": [4, 5]}, {"at": [13, 5], "radius": 0.6, "role": "home"}]})");
    const GameRef& game = imported.game;
    Record record = test::simulate({game, game->courses.front(), 1, 1}, "any-gold");
    CHECK(record.result.stats.at("launches") == 512);
    CHECK(record.ending == Ending::finished);
    CHECK(test::verify(record, test::built_games()).kind == Verdict::Kind::verified);

    InputReader reader(record.inputs);
    InputWriter longer;
    for (int tick = 1; tick <= record.result.ticks + 100; ++tick)
        longer.add(tick == record.result.ticks + 50 ? Input{}.tap(Button::a) : reader.next());
    record.inputs = longer.text();
    CHECK_THROWS(parse_record(write_record(record), "past-its-end.json"));
    record.result.ticks += 100;
    record.result.stats["launches"] = 513;
    CHECK(test::verify(record, test::built_games()).kind == Verdict::Kind::forged);
}

TEST_CASE("a role may be in any letter case") {
    CHECK(read_chart(with_first(errands, "parcel", "Parcel")).stars[2].role == Role::parcel);
}

TEST_CASE("a bad course names the field") {
    const auto check = [](std::string_view from, std::string_view to, const char* message) {
        CHECK_THROWS_WITH(read_chart(with_first(errands, from, to)), doctest::Contains(message));
    };
    const auto check_added = [&](const std::string& field, const char* message) {
        check("{", "{" + field + ",", message);
    };
    check("5", "2", R"("fuel" must be at least 3)");
    check("5", "4.5", R"("fuel" must be a whole number)");
    check("5", R"("5")", R"("fuel" must be a number from 1 to 12)");
    check("5", "1e999", "far too large");
    check("fuel", "Fuel", R"("Fuel" is not a field)");
    check("[2, 7]", "[2]", R"(star 2: "at" must be [x, y])");
    check("[2, 7]", "[2, 9.5]", R"(star 2: "at" puts its orbit over the map's edge)");
    check("[2, 7]", "[2, 3]", R"(star 2: "at" makes its orbit touch that of star 1)");
    check("address", "castle", R"(star 2: "role" must be one of)");
    check("address", "start", R"(star 2: "role" is "start", which only one)");
    check("address", "gate", R"(star 2: "role" is "gate", which needs)");
    check(R"("address")", R"("gate", "locked": true)", R"("stars" needs a star with "role": "key")");
    check(R"("address")", R"("gate", "open": [5, 2])", R"(star 2: "open" must end after)");
    check(R"("address")", R"("gate", "open": [2, 5], "every": 4)", R"(star 2: "every" must not be less)");
    check(R"("address")", R"("letter", "locked": true)", R"(star 2: "locked" is only for)");
    check(R"("address")", R"("letter", "collapses": "yes")", R"(star 2: "collapses" must be true or false)");
    check("parcel", "plain", R"("stars" needs a star with "role": "parcel")");
    check("home", "plain", R"("stars" needs a star with "role": "home")");
    check_added(R"("fuel": 6)", R"("fuel" is given twice)");
    check_added(R"("hint": 6)", R"("hint" must be a text)");
    check_added(R"("meteors": {})", R"("meteors" must be a list)");
    check_added(R"("meteors": [3])", "meteor 1: must be an object");
    check_added(R"("meteors": [{"at": [4, 2], "to": [10, 2]}])", R"(meteor 1: "to" takes it into the orbit of star 3)");
    check_added(R"("hint": )" + std::string(5000, '['), "nests more than 8 deep");
    check_added(std::string(300000, ' '), "is over 256 KiB");
}

TEST_CASE("a designer's file gives its good courses, however it was saved, and says where the others are wrong") {
    const std::string good = with_first(errands, "{", R"({"title": "うさぎ", "seconds": 45,)");
    const ImportedCourses imported = import_text("\xEF\xBB\xBF// Mine\r\n[\r\n" + good + ",\r\n\r\n{}]\r\n");
    REQUIRE(imported.game->courses.size() == 1);
    const auto& course = imported.game->courses.front();
    CHECK(course->title.english == "うさぎ");
    CHECK(course->time_limit == ticks(45));
    CHECK(test::simulate({imported.game, course, 1, 1}).result.success);
    REQUIRE(imported.faults.size() == 1);
    CHECK(imported.faults.front().find(R"(course 2: "stars" must be a list of 2 to 12)") != std::string::npos);

    CHECK_THROWS_WITH(import_text(with_first(errands, "[7, 2]", "[7 2]")), doctest::Contains("mine.json:2"));
}

TEST_CASE("a fault names its line, however the lines end") {
    const std::string course = R"({
        "title": "Level 2: Easy",  // A comment: with a colon.
        "fuel": 5,
        "stars": [
            {"at": [2, 2], "role": "start"},
            {"at": [7, 7],
             "role": "home"}
        ]
    })";
    struct Case {
        std::string_view from, to;
        int line;
    };
    for (const Case& slip : std::initializer_list<Case>{{"fuel", "feul", 3},
                                                        {"fuel", "title", 3},
                                                        {R"("fuel":)", R"("fuel" =)", 3},
                                                        {R"("fuel":)", R"("fuel"；)", 3},
                                                        {R"("fuel")", "“fuel”", 3},
                                                        {"5,", "5、", 3},
                                                        {"5,", "1e999,", 3},
                                                        {"home", "plain", 4},
                                                        {R"("at": [2, 2], )", "", 5},
                                                        {R"({"at": [2, 2], "role": "start"})", "3", 5},
                                                        {"[7, 7]", "[7, 70]", 6},
                                                        {"home", "hone", 7},
                                                        {"]\n    }", "]\n    }\n\"fuel\": 3", 10}}) {
        for (const char* line_end : {"\n", "\r\n", "\r"}) {
            CAPTURE(slip.to);
            const std::string text = with_first(course, slip.from, slip.to);
            std::string file;
            for (const std::string_view line : lines_of(text)) file.append(line) += line_end;
            const std::string place = "mine.json:" + std::to_string(slip.line) + ':';
            CHECK_THROWS_WITH(import_text(file), doctest::Contains(place.c_str()));
        }
    }
    const ImportedCourses list = import_text('[' + course + ",\n" + with_first(course, "home", "hone") + ']');
    CHECK(list.game->courses.at(0)->title.english == "Level 2: Easy");
    CHECK(list.faults.at(0).find("mine.json:16: course 2: star 2:") != std::string::npos);
}

TEST_CASE("a damaged course is refused with a reason, or plays") {
    const std::string whole = test::setup_of("courier", "mission-9").course;
    Rng rng(3);
    int played = 0;
    for (int attempt = 0; attempt < 1000; ++attempt) {
        std::string text = whole;
        const char letter = rng.pick(std::string_view("0123456789-e.\"[]{},: x"));
        text[rng.below(text.size())] = letter;
        try {
            Voyage voyage{read_chart(text)};
            while (!voyage.over()) voyage.tick(rng.chance(0.01F));
            ++played;
        } catch (const std::runtime_error& fault) {  // The JSON library's own exceptions are not these.
            CHECK(std::string_view(fault.what()).size() > 20);
        }
    }
    CHECK(played > 0);
}

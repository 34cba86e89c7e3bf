// Whatever a game does, it costs its own process and nothing else.
#include "runner/live_runs.hpp"
#include "support/games.hpp"
#include "system/process.hpp"

#ifdef __linux__
#include <poll.h>
#include <unistd.h>
#endif

using namespace ennichi;
using namespace ennichi::test;

namespace {

using Failed = Failure::Kind;

RunSpec spec_of(const char* course) {
    const GameRef game = faulty_games().game("faulty");
    return {game, game->course(course), 1, 5};
}

/// Plays and draws as a stage does, for a second and a half, and lets go. Gives the report of its failure, or its last.
RunReport play_live(const RunOrder& order) {
    LiveRuns runs(true);
    auto run = runs.start(order);
    std::optional<RunReport> last;
    run->on_failure = [&](const RunReport& report) { last = report; };
    const auto answer = [](const Question&) { return Answer{.size = {1, 1}}; };
    runs.poll(*run, answer);
    for (int frame = 0; frame < 90 && run->can_play(); ++frame) {
        run->play({.ticks = 2, .waits_for_bot = true});
        run->draw({});
        runs.poll(*run, answer);
    }
    if (!last) last = run->report();
    run.reset();
    runs.advance();
    return *last;
}

}  // namespace

TEST_CASE("every kind of failure is named, with its call and tick, and its record reproduces it") {
    struct Case {
        const char* course;
        Failed kind;
        Call call;
        int tick;
    };
    for (const Case& expected :
         std::initializer_list<Case>{{"crashes", Failed::crash, Call::tick, 60},
                                     {"throws", Failed::exception, Call::tick, 60},
                                     {"aborts", Failed::crash, Call::tick, 60},
                                     {"exits", Failed::crash, Call::tick, 60},
                                     {"recurses", Failed::crash, Call::tick, 60},
                                     {"spins", Failed::hang, Call::tick, 60},
                                     {"sleeps", Failed::hang, Call::tick, 60},
                                     {"crashes-at-birth", Failed::crash, Call::constructor, 0},
                                     {"spins-at-birth", Failed::hang, Call::constructor, 0},
                                     {"crashes-in-draw", Failed::crash, Call::draw, 48},
                                     {"draws-for-ever", Failed::hang, Call::draw, 48},
                                     {"crashes-in-bot", Failed::crash, Call::bot, 30},
                                     {"crashes-in-outro", Failed::crash, Call::tick, 91},
                                     {"crashes-at-death", Failed::crash, Call::destructor, 180}}) {
        INFO(std::string(expected.course));
        const char* bot = expected.call == Call::bot ? "expert" : "idle";
        const RunReport run = play_live(RunOrder::for_bot(spec_of(expected.course), bot));
        REQUIRE(run.failure.has_value());
        CHECK(run.failure->kind == expected.kind);
        CHECK(run.failure->call == expected.call);
        CHECK(run.status.tick == expected.tick);
        const Record record = parse_record(write_record(run.failure_record()), "the failure");
        CHECK(record.seed == 5);
        // A hang takes seconds to reproduce, and one shows that it does.
        if (expected.kind != Failed::hang || expected.call == Call::draw)
            CHECK(verify(record, faulty_games()).reason == "");
    }
}

TEST_CASE("the failure of a Party's bot is reproduced with the same lapses") {
    const BotOptions options{.lapses = 0.15F, .variety = 3};
    const RunReport run = runner().run(RunOrder::for_bot(spec_of("crashes-in-bot"), "expert", options));
    REQUIRE(run.failure.value().call == Call::bot);
    const Record record = parse_record(write_record(run.failure_record()), "the failure");
    const BotOptions replayed = RunOrder::for_replay(run.order.spec, record).driver.options;
    CHECK(replayed.lapses == options.lapses);
    CHECK(replayed.variety == options.variety);
    CHECK(verify(record, faulty_games()).reason == "");
}

TEST_CASE("memory past the cap is a failure") {
    JobRunner patient({.patience = 0});
    const RunReport run = patient.run({spec_of("eats-memory")});
    REQUIRE(run.failure.has_value());
    CHECK(run.failure->kind == Failed::memory);
    CHECK(run.status.tick == 60);
}

TEST_CASE("a game that fails as it loads, or as it reads a file, is named") {
    for (const char* id : {"crashes-at-load", "spins-at-load"}) {
        const GameRef game = faulty_games().game(id);
        const RunReport run = play_live({{game, game->courses.front(), 1, 1}});
        CHECK(run.failure.value().call == Call::load);
    }
    CHECK_THROWS_WITH(runner().describe(*faulty_games().game("crashes-at-load")),
                      doctest::Contains("crashes-at-load failed in its load"));
    for (const char* file : {"crash", "spin"})
        CHECK_THROWS_WITH(runner().describe(*faulty_games().game("faulty"), file),
                          doctest::Contains("faulty failed in its course reader"));
}

TEST_CASE("a runner that dies with no last words still leaves a person's inputs") {
    LiveRuns runs(true);
    const auto run = runs.start({spec_of("vanishes")});
    runs.poll(*run, {});
    std::vector<Input> inputs(60, Input{}.hold(Button::a));
    inputs.back() = {};
    run->play({.ticks = 60, .inputs = {inputs}});
    runs.poll(*run, {});
    const Record record = run->report().record();
    CHECK((record.ending == Ending::crashed && record.result.ticks == 60));
    CHECK(record.inputs == "h16 59h0");
    CHECK(verify(record, faulty_games()));
}

TEST_CASE("a result stands though its game fails afterwards") {
    const RunReport run = play_live(RunOrder::for_bot(spec_of("crashes-in-outro")));
    REQUIRE(run.failure.has_value());
    CHECK((run.record().ending == Ending::finished && run.record().result.success));
    CHECK(verify(run.record(), faulty_games()));
}

TEST_CASE("printing without end, and numbers that are none, are no failure") {
    for (const char* course : {"prints", "takes-any-number"})
        CHECK_FALSE(play_live({spec_of(course)}).failure.has_value());
}

TEST_CASE("every run starts with fresh globals and statics") {
    const GameRef broken = test_games().game("broken");
    for (const RunSpec& spec : {spec_of("counts-losses"), RunSpec(broken, broken->course("remembers-runs"), 1, 1)}) {
        const int alone = play_live({spec}).result().score;
        for (int run = 0; run < 3; ++run) CHECK(runner().run({spec}).result().score == alone);
    }
}

TEST_CASE("a job that fails or spoils memory costs no other") {
    const std::vector<RunOrder> orders{{spec_of("sound")},       {spec_of("crashes")}, {spec_of("crashes")},
                                       {spec_of("spoils-heap")}, {spec_of("sound")},   {spec_of("sound")}};
    std::vector<bool> failed;
    runner().run_all(orders, [&](const RunReport& run) { failed.push_back(run.failure.has_value()); });
    REQUIRE(failed.size() == orders.size());
    failed.erase(failed.begin() + 3);  // Whether the spoiler itself fails is up to the allocator.
    CHECK(failed == std::vector{false, true, true, false, false});
}

TEST_CASE("a player's file reaches a game with plain spaces, colons and digits, and its titles are made safe") {
    const TestFolder folder;
    const auto read = [&](const char* game, const Catalogue& catalogue, const std::string& text) {
        write_durably(folder.path / "file", text);
        return import_courses(runner(), *catalogue.game(game), folder.path / "file");
    };
    CHECK(read("faulty", faulty_games(), "面　１：あ\x1B！").game->courses[0]->title.english == "面 1:あ！");
    const ImportedCourses latin = read("faulty", faulty_games(), "Caf\xE9");
    CHECK(latin.game->courses[0]->title.english == "1");
    CHECK(latin.game->courses[0]->bytes == "Caf\xE9");
    CHECK(has(latin.faults.at(0), "save the file as UTF-8"));

    const ImportedCourses snake =
        read("snake", built_games(), "Pond\nedges：walls\nquota:　８\n.....\n.=>..\n.....\n.....\n.....\n");
    CHECK(snake.faults.empty());
    CHECK(snake.game->courses.at(0)->title.english == "Pond");
    CHECK(has(snake.game->courses[0]->bytes, "edges:walls"));
    CHECK(read("crates", built_games(), "#####\n#@$.#　\n#####\n\n#####\n#.$@#\n#####\n").game->courses.size() == 2);
}

TEST_CASE("a damaged reply is refused, and one that passes is safe to play") {
    DrawList list;
    const std::array points{Vec2{0, 0}, Vec2{9, 0}, Vec2{0, 9}};
    const int contour_end = 3;
    list.clip(screen);
    list.fill({points.data(), &contour_end, 1, palette::gold});
    list.sprite({.name = std::string_view("drum")});
    list.lettering({.words = std::string_view("Hit")});
    const std::array<Reply, 2> replies{
        Drawing{list}, RunProgress{.status = {.tick = 9}, .inputs = {"h16"}, .cues = {{.words = "pop"}}}};

    abi::Surface surface = blank_surface();
    surface.fill = [](void*, const abi::Fill* fill) {
        for (const int end : std::span(fill->contour_ends, fill->contours)) REQUIRE((end >= 0 && end <= 3));
    };
    surface.sprite = [](void*, const abi::Sprite* sprite) { REQUIRE(std::isfinite(sprite->place.origin.x)); };
    Rng rng(1);
    int refused = 0;
    for (int trial = 0; trial < 4000; ++trial) {
        std::string bytes;
        encode(replies[trial % 2], bytes);
        bytes.erase(0, sizeof(std::uint32_t));
        REQUIRE(decode_reply(bytes).index() == replies[trial % 2].index());
        for (int damage = rng.whole(1, 4); damage > 0; --damage)
            bytes[rng.below(bytes.size())] = static_cast<char>(rng.bits());
        try {
            const Reply reply = decode_reply(bytes);
            if (const auto* drawing = std::get_if<Drawing>(&reply)) drawing->list.play(surface, [] { return true; });
        } catch (const Error&) {
            ++refused;
        }
    }
    CHECK(refused > 500);
}

#ifdef __linux__
TEST_CASE("a child keeps no pipe open that a library has made") {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const Process child({"sleep", "60"});
    close(ends[1]);
    pollfd reader{ends[0], POLLIN, 0};
    CHECK(poll(&reader, 1, 30000) == 1);
    CHECK(reader.revents == POLLHUP);
    close(ends[0]);
}
#endif

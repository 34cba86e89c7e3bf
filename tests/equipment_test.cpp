// Whatever a club plugs in.
#include "support/virtual_pads.hpp"
#include "system/kana.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

using enum Button;

SDL_VirtualJoystickDesc cheap_pad() {
    return {.naxes = 5, .nbuttons = 12, .nhats = 1, .vendor_id = 0x79, .product_id = 6, .name = "Generic, USB"};
}

struct Bench {
    explicit Bench(const fs::path& data) : visitor(drum_alone(), data) { visitor.navigator.open_credits(); }

    [[nodiscard]] std::string labels(SDL_Joystick* pad) const {
        const KeyNames names = visitor.services.controllers.key_names({Device::pad, SDL_JoystickInstanceID(pad)});
        return names[4] + names[5] + names[6] + names[7];
    }

    Visitor visitor;
    VirtualPads pads{visitor};
};

}  // namespace

TEST_CASE("a pad with no mapping plays on a guess, which pressing each button corrects for good") {
    const TestFolder data;
    for (int start = 0; start < 2; ++start) {
        Bench bench(data.path);
        SDL_Joystick* pad = bench.pads.plug_as(cheap_pad());
        if (start == 0) {
            for (const int button : {0, 3}) bench.pads.press(pad, button);
            bench.pads.push(pad, 0, -1);
            CHECK(bench.pads.pressed == std::vector{a, y, left});
            CHECK(bench.labels(pad) == "1234");

            bench.visitor.navigator.open_pad_setup();
            for (const int button : {2, 2, 1, 3, 0, 2})
                bench.pads.press(pad, button);  // One is refused, and it has no Start.
            for (const auto& [axis, way] : {std::pair{4, 1}, {4, -1}, {3, -1}, {3, 1}}) bench.pads.push(pad, axis, way);
            CHECK(bench.visitor.scene() == "credits");
            bench.pads.pressed.clear();
        }
        for (const int button : {2, 0, 9}) bench.pads.press(pad, button);
        bench.pads.push(pad, 4, 1);
        CHECK(bench.pads.pressed == std::vector{a, y, up});
        CHECK(bench.labels(pad) == "3241");
        bench.pads.unplug(pad);
    }
}

TEST_CASE("the data folder's gamecontrollerdb.txt is read, however it was saved") {
    const TestFolder data;
    std::array<char, 33> guid{};
    {
        Bench bench(data.path);
        SDL_Joystick* pad = bench.pads.plug_as(cheap_pad());
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad), guid.data(), guid.size());
        bench.pads.unplug(pad);
    }
    write_file(data.path / "gamecontrollerdb.txt",
               fmt::format("{0}{1},Ours,a:b7,\r\n\r\nOur pads\r\n{1},Theirs,b:b7,platform:Android,\r\n",
                           byte_order_mark, guid.data()));
    Bench bench(data.path);
    SDL_Joystick* pad = bench.pads.plug_as(cheap_pad());
    bench.pads.press(pad, 7);
    CHECK(bench.pads.pressed == std::vector{a});
    bench.pads.unplug(pad);
}

TEST_CASE("prompts name what is printed on a pad, and on a key") {
    const TestFolder data;
    Bench bench(data.path);
    const std::vector<std::tuple<Uint16, Uint16, std::string>> makes{
        {0x57e, 0x2009, "BAYX"}, {0x57e, 0x2007, "AXBY"}, {0x54c, 0x9cc, "×○□△"}, {0x45e, 0x28e, "ABXY"}};
    for (const auto& [vendor, product, printed] : makes) {
        SDL_Joystick* pad = bench.pads.plug_as({.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                                .naxes = 2,
                                                .nbuttons = 15,
                                                .vendor_id = vendor,
                                                .product_id = product,
                                                .name = "Pad"});
        CHECK(bench.labels(pad) == printed);
        bench.pads.unplug(pad);
    }
    CHECK(Controllers{.layout = {{"X", "Q"}}}.key_names(left_keys)[static_cast<int>(b)] == "Q");
}

TEST_CASE("of two like pads that drop out, the first back is asked whose it is, and mashing does not answer") {
    const TestFolder data;
    Bench bench(data.path);
    Visitor& visitor = bench.visitor;
    const auto in_hand = [](SDL_Joystick* pad) { return Controller{Device::pad, SDL_JoystickInstanceID(pad)}; };
    const std::array twins{bench.pads.plug("Twin"), bench.pads.plug("Twin")};
    const auto lineup = std::make_shared<Lineup>();
    for (SDL_Joystick* pad : twins)
        lineup->players.push_back(Contestant::person(visitor.services.controllers, in_hand(pad)));
    visitor.navigator.open_rush({lineup});
    visitor.wait(1);
    for (SDL_Joystick* pad : twins) bench.pads.unplug(pad);
    SDL_Joystick* back = bench.pads.plug("Twin");
    REQUIRE(visitor.scene() == "seat");
    for (int press = 0; press < 2; ++press) bench.pads.press(back, SDL_CONTROLLER_BUTTON_A);
    CHECK(std::ranges::all_of(lineup->players, &Contestant::unplugged));
    for (const int button : {SDL_CONTROLLER_BUTTON_DPAD_UP, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, SDL_CONTROLLER_BUTTON_A})
        bench.pads.press(back, button);
    CHECK(lineup->players[1].controller == in_hand(back));
    CHECK(lineup->players[0].controller == in_hand(bench.pads.plug("Twin")));
    CHECK(visitor.scene() == "pause");
}

TEST_CASE("a second finger holds a screen button while the first steers") {
    const Controls controls = built_games().game("swarm")->controls;
    const ScreenButton button = screen_buttons(controls).front();
    Seat seat(mouse);
    seat.play(controls);
    seat.hear({.kind = Event::Kind::point, .from = mouse, .at = {100, 360}});
    seat.hear({Event::Kind::button, mouse, pointer, true});
    seat.next();
    for (const bool is_down : {true, false}) {
        seat.hear({.kind = Event::Kind::finger,
                   .from = mouse,
                   .down = is_down,
                   .at = is_down ? button.area.centre() : Vec2{},
                   .finger = 2});
        const Input input = seat.next();
        CHECK(input.held(button.button) == is_down);
        CHECK(input.held(pointer));
        CHECK(input.pointer() == Vec2{100, 360});
    }
}

TEST_CASE("a notice covers nothing, and a click still lands on what it is aimed at") {
    const TestFolder data;
    Visitor visitor(drum_alone(), data.path);
    visitor.navigator.open_credits();
    visitor.app.notice("@merging");
    visitor.click({40, 670});  // Where Back was.
    CHECK(visitor.scene() == "credits");
    visitor.click({280, 676});
    CHECK(visitor.scene() == "");
}

TEST_CASE("romaji spells kana as a Japanese keyboard does") {
    const std::vector<std::pair<std::string, std::string>> cases{{"KYOUKO", "きょうこ"},
                                                                 {"SHINNYA", "しんや"},
                                                                 {"JUNKO", "じゅんこ"},
                                                                 {"HATTORI", "はっとり"},
                                                                 {"MATCHA", "まっちゃ"},
                                                                 {"TSUBASA", "つばさ"},
                                                                 {"SYOUTA", "しょうた"},
                                                                 {"FYFA-", "ふぁー"},
                                                                 {"NAMBA", "なんば"},
                                                                 {"CHIE", "ちえ"},
                                                                 {"QA", "あ"}};
    for (const auto& [keys, wanted] : cases) {
        std::string romaji, kana;
        for (const char key : keys) kana += take_hiragana(romaji += key);
        CHECK(kana == wanted);
        CHECK(romaji.empty());
    }
}

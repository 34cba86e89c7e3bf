// It builds, and breaks each rule that is named after "breaks". No other line is an offence: not rand() in a comment.
#include <ennichi/game.hpp>

#include <chrono>
#include <fstream>
#include <iostream>
#include <random>
#include <thread>
#include <unistd.h>  // breaks library
using namespace ennichi;
extern "C" int socket(int, int, int);  // breaks network

struct Untidy {
    std::array<int, 3> cards{1, 2, 3};
    double time = 1'000;
    const char* excuse = R"x(no "exit(1)" here)x";

    void tick(const Input& /*input*/, Context& game) {
        std::mt19937 engine(std::random_device{}());       // breaks random
        std::shuffle(cards.begin(), cards.end(), engine);  // breaks random
        time += std::rand();
        time += std::chrono::steady_clock::now().time_since_epoch().count();  // breaks clock
        time += std::clock();                                                 // breaks clock
        time += std::sin(0.5L);                                               // breaks maths
        time += std::time(nullptr);                                           // breaks clock
        time += std::sqrt(time) + std::floor(time) + std::cos(time) + sine(1);
        std::cin >> time;                       // breaks input
        std::ofstream("score.txt") << time;     // breaks files
        std::thread([] {}).join();              // breaks threads
        if (game.level() > 3) socket(1, 0, 0);  // breaks network
        if (game.level() > 4) std::exit(1);     // breaks process
        game.sound("ding");                     // breaks asset
        game.sound("memo");                     // breaks asset
        game.sound("drum");
        game.log("✔ 🎈");
    }

    void draw(Canvas& canvas) const {
        canvas.sprite(time > 0 ? "fancy" : "star", Vec2{});
        canvas.sprite("Fancy", Vec2{});         // breaks asset
        canvas.sprite("../elsewhere", Vec2{});  // breaks outside
        canvas.sprite("idle", Vec2{});          // breaks asset
        canvas.sprite("hero/idle", Vec2{});
        canvas.text("@known", {});
        canvas.text("@unknown", {});       // breaks text
        canvas.text("こんにちは 🎈", {});  // breaks glyph
    }
};

ENNICHI_GAME(Untidy)

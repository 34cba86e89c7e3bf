// Undo, stars and hints.
#include "boards.hpp"
#include "src/adviser.hpp"

#include <ennichi/rng.hpp>

using namespace crates;
using namespace crates::test;

namespace {

constexpr const char* three_crates = "8#|#6-#|#-$-$.-#|#-@$-.-#|#4-.-#|#6-#|8#";

Advice settled_advice(Adviser& adviser, const Round& round) {
    while (adviser.think(round)) {
    }
    return adviser.advice(round);
}

}  // namespace

TEST_CASE("undo, redo and restart behave as a list of snapshots would") {
    ennichi::Rng rng{1};
    Round round{board_of(three_crates), std::nullopt};
    std::vector<Snapshot> list{round.now()};
    std::size_t at = 0;
    const auto add = [&](const Snapshot& snapshot) {
        list.resize(++at);
        list.push_back(snapshot);
    };
    for (int i = 0; i < 20'000; ++i) {
        const int choice = rng.below(40);
        if (choice < 8) {
            REQUIRE(round.undo() == (at > 0));
            at -= at > 0 ? 1 : 0;
        } else if (choice < 12) {
            REQUIRE(round.redo() == (at + 1 < list.size()));
            at = std::min(at + 1, list.size() - 1);
        } else if (choice == 12) {
            if (round.restart()) add(list[0]);
        } else if (round.move(rng.pick(ways)) != Round::Move::blocked) {
            const bool pushed = round.position().crates != list[at].position.crates;
            add({round.position(), list[at].moves + 1, list[at].pushes + (pushed ? 1 : 0)});
        }
        REQUIRE(round.history().step() == at);
        REQUIRE(round.now() == list[at]);
    }
    for (std::size_t step = 0; step < list.size(); ++step) REQUIRE(round.history().at(step) == list[step]);
}

TEST_CASE("a hundred thousand moves cost under 20 bytes each, and can all be undone") {
    Round round{board_of(three_crates), std::nullopt};
    for (int i = 0; i < 100'000; ++i) round.move(i % 2 == 0 ? left : right);
    CHECK(round.history().at(100'000).moves == 100'000);
    CHECK(round.history().bytes() < 20 * 100'000);
    while (round.undo()) {
    }
    CHECK(round.now() == Snapshot{round.board().start});
}

TEST_CASE("nothing moves once the puzzle is solved") {
    Round round{board_of("6#|#@$.-#|6#"), 1};
    round.move(right);
    const Snapshot solved = round.now();
    for (const Way way : ways) CHECK(round.move(way) == Round::Move::blocked);
    CHECK_FALSE((round.undo() || round.redo() || round.restart() || round.take_hint()));
    CHECK(round.now() == solved);
}

TEST_CASE("stars") {
    CHECK(stars_for(12, 12, 0) == 3);
    CHECK(stars_for(16, 12, 0) == 2);
    CHECK(stars_for(18, 12, 0) == 1);
    CHECK(stars_for(3, 1, 0) == 2);
    CHECK(stars_for(12, 12, 1) == 2);
    CHECK(stars_for(12, 12, 9) == 1);
}

TEST_CASE("a hint says how far to undo, counts down, and then shows the push") {
    Round round{board_of("7#|#5-#|#-@$-.#|#5-#|7#"), 2};
    for (const Way way : {down, right, up, left, left}) round.move(way);
    CHECK(round.stuck() == round.board().cell(3, 1));
    Adviser adviser;
    CHECK(settled_advice(adviser, round).kind == Advice::Kind::none);
    CHECK(round.take_hint());
    CHECK_FALSE(round.take_hint());
    CHECK(adviser.advice(round).kind == Advice::Kind::thinking);
    for (int undos = 3; undos > 0; --undos) {
        CHECK(settled_advice(adviser, round).undos == undos);
        round.undo();
    }
    const Advice advice = adviser.advice(round);
    CHECK(advice.kind == Advice::Kind::push);
    CHECK(advice.push.way == right);
    CHECK(round.hints() == 1);
    CHECK_FALSE(round.stuck());
}

TEST_CASE("a player's own board gets its par, or a polite refusal") {
    Round easy{board_of(three_crates), std::nullopt};
    Adviser adviser;
    CHECK_FALSE(adviser.par(easy));
    settled_advice(adviser, easy);
    CHECK(adviser.par(easy) == fewest_pushes(easy.board(), easy.position()));

    const auto hint_for = [](const Board& board) {
        Round round{board, std::nullopt};
        round.take_hint();
        Adviser fresh;
        return settled_advice(fresh, round).kind;
    };
    CHECK(hint_for(board_of("6#|#$@-.#|6#")) == Advice::Kind::unwinnable);
    CHECK(hint_for(board_of("70#|#@67-#|#-66$-#|2(#68-#|)#-66$-#|#68-#|2(#-66.-#|)70#")) == Advice::Kind::too_hard);
}

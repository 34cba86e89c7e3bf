#include "support/test_canvas.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

using Lines = std::vector<std::string>;

/// The lines that are lettered, each with the height of its middle.
struct Lettered {
    Lines lines;
    std::vector<float> heights;

    Lettered(TestCanvas& easel, const std::function<void(Canvas&)>& draw) {
        CanvasBackend::on_lettering = [this](const abi::Lettering& line, float) {
            lines.emplace_back(line.words.view());
            heights.push_back(line.place.origin.y);
        };
        easel.look(draw);
        CanvasBackend::on_lettering = nullptr;
    }
};

Lines wrapped(TestCanvas& easel, const std::string& words, float ems) {
    return Lettered(easel, [&](Canvas& canvas) { canvas.paragraph(words, {}, {.size = 30, .max_width = 30 * ems}); })
        .lines;
}

}  // namespace

TEST_CASE("the fallback font has what the house font lacks") {
    TestCanvas easel("");
    Font& font = easel.services.graphics.font;
    CHECK(font.missing_from("○×△★♪♥→①～℃ ｱｲｳｶﾞ 弌丐鬱龠熙 ♥\uFE0F か\u3099") == "");
    CHECK(font.missing_from("a🎈") == "🎈");
    CHECK(font.width("か\u3099") == font.width("が"));
    // A star is ink in its middle, where the box of a missing glyph is not.
    const Image star = easel.look(
        [](Canvas& canvas) { canvas.text("1★1", screen.centre(), {.size = 200, .colour = palette::white}); });
    CHECK(pixel_at(star, 640, 360) == 0xFFFFFF);
}

TEST_CASE("a line is as wide as it is said to be, centred, and ringed evenly by its outline") {
    TestCanvas easel("");
    for (const float size : {22, 40, 160}) {
        const auto box_with = [&](Colour outline) {
            return inked(easel.look(
                [&](Canvas& canvas) { canvas.text("HあH", screen.centre(), {.size = size, .outline = outline}); }));
        };
        const Box bare = box_with(palette::none), ringed = box_with(palette::ink);
        const float border = 0.085F * size;
        CHECK(std::abs(bare.rect().centre().x - 640) <= 1.5F);
        CHECK(std::abs(bare.width - easel.services.graphics.font.width("HあH") * size) < 0.2F * size);
        CHECK(std::abs(bare.x - ringed.x - border) <= 1.5F);
        CHECK(std::abs(bare.y - ringed.y - border) <= 1.5F);
    }
}

TEST_CASE("a newline breaks a line") {
    TestCanvas easel("");
    const Lettered text(easel, [](Canvas& canvas) {
        canvas.text("one\r\nthree", {100, 300}, {.size = 40});
        CHECK(canvas.text_width("one\nthree", 40) == canvas.text_width("three", 40));
    });
    CHECK(text.lines == Lines{"one", "three"});
    CHECK(text.heights == std::vector<float>{274, 326});
}

TEST_CASE("a very long line is drawn to its end") {
    TestCanvas easel("");
    const auto end_of = [&](const std::string& words) {
        return easel.look(
            [&](Canvas& canvas) { canvas.text(words, {1000, 360}, {.size = 60, .align = Align::right}); });
    };
    const Box box = inked(end_of(std::string(3000, ' ') + "The end"));
    CHECK(std::abs(box.x + box.width - 1000) < 12);
    CHECK(std::abs(box.width - inked(end_of("The end")).width) < 4);
    CHECK(abridged("あいうえお", 12) == "あいう…");
}

TEST_CASE("Japanese wraps by its own rules, and English at spaces") {
    TestCanvas easel("");
    CHECK(listed(wrapped(easel, "あいうえ、おかきく", 4.3F)) == "あいう, え、おか, きく");
    CHECK(listed(wrapped(easel, "あいう「えお」か", 4.3F)) == "あいう, 「えお」, か");
    CHECK(listed(wrapped(easel, "あいうえっと", 4.3F)) == "あいう, えっと");
    CHECK(listed(wrapped(easel, "あいうコーヒー", 4.3F)) == "あいう, コーヒー");
    CHECK(listed(wrapped(easel, "a wonderful festival", 6)) == "a, wonderful, festival");
}

TEST_CASE("wrapping loses nothing, and no line is too wide") {
    TestCanvas easel("", {128, 72});
    Rng rng(1);
    const std::array<std::string_view, 10> pieces{"\U0001F1EF", "縁", "日",   "。", "「",
                                                  "ッ",         " ",  "word", "★",  "1,000"};
    for (int trial = 0; trial < 100; ++trial) {
        std::string words, joined;
        for (int count = rng.whole(1, 60); count > 0; --count) words += rng.pick(pieces);
        const float ems = rng.real(1.5F, 12);
        for (const std::string& line : wrapped(easel, words, ems)) {
            joined += line;
            REQUIRE(easel.services.graphics.font.width(line) <= ems);
        }
        REQUIRE(replaced(joined, " ", "") == replaced(words, " ", ""));
    }
}

TEST_CASE("a game may bring a font, for one text or for all") {
    const std::string other_font = read_file(program_folder() / "assets/font/fallback.ttf", 20 * megabyte);
    const auto widths_with = [&](const char* file) {
        const TestFolder folder;
        write_file(folder.path / path_of(file), other_font);
        TestCanvas easel(folder.path, {128, 72});
        std::pair<float, float> widths;
        easel.look(
            [&](Canvas& canvas) { widths = {canvas.text_width("Wii", 30, "書体"), canvas.text_width("Wii", 30)}; });
        return widths;
    };
    const auto [named, usual] = widths_with("書体.TTF");
    CHECK(named != usual);
    CHECK(widths_with("font.ttf") == std::pair(named, named));
    CHECK(widths_with("unused.ttf") == std::pair(usual, usual));
}

#include "baking/bake.hpp"
#include "graphics/bitmap_file.hpp"
#include "graphics/pixman.hpp"
#include "graphics/svg_file.hpp"
#include "graphics/turning.hpp"
#include "host/late_baker.hpp"
#include "stage/effects.hpp"
#include "support/test_canvas.hpp"
#include "system/base64.hpp"
#include "system/heap.hpp"

using namespace ennichi;
using namespace ennichi::test;

namespace {

const fs::path media = fs::path(ENNICHI_SOURCE_DIR) / "tests" / "media";
constexpr std::uint32_t red = 0xFF0000, green = 0x00FF00, blue = 0x0000FF, white = 0xFFFFFF;

bool is_near(std::uint32_t pixel, std::uint32_t colour, int tolerance = 8) {
    return std::ranges::all_of(std::array{0U, 8U, 16U, 24U}, [&](unsigned shift) {
        return std::abs(static_cast<int>(pixel >> shift & 255U) - static_cast<int>(colour >> shift & 255U)) <=
               tolerance;
    });
}

Image image_of(Size size, auto colour_at) {
    Image image(size);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x) image.pixels[y * size.width + x] = colour_at(x, y);
    return image;
}

/// Three frames of 16 pixels: white, a chequer of red and green, and blue.
struct Tiles : TestFolder {
    static constexpr Canvas::Sheet sheet{"tiles", 16, 16};

    Tiles() {
        const auto colour_at = [](int x, int y) {
            return std::array{white, (x + y) % 2 == 0 ? red : green, blue}[x / 16];
        };
        save_png(image_of({48, 16}, colour_at), path / "tiles.png");
    }
};

Image drawn(std::string_view attributes, std::string_view body) {
    const TestFolder folder;
    write_file(folder.path / "a.svg",
               fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" {}>{}</svg>)", attributes, body));
    return draw_svg(folder.path / "a.svg").image;
}

BakeFaults bake_all(const fs::path& from, const fs::path& to) {
    return bake_folder(from, to, [](const std::string&) { return true; });
}

}  // namespace

TEST_CASE("every format gives the same picture, turned as its tag says") {
    const AssetNames names = AssetNames::in(media);
    REQUIRE(names.files_of(AssetKind::picture).size() == 15);
    for (const std::string& name : names.files_of(AssetKind::picture)) {
        INFO(name);
        if (name == "moving.webp") {
            CHECK_THROWS_WITH(read_bitmap(media / name), doctest::Contains("animated"));
            continue;
        }
        const Image image = read_bitmap(media / name);
        REQUIRE(image.size == Size{32, 16});
        CHECK(is_near(pixel_at(image, 4, 2), 0xFF000000 | red));
        CHECK(is_near(pixel_at(image, 28, 2), 0xFF000000 | green));
        CHECK(is_near(pixel_at(image, 4, 13), 0xFF000000 | blue));
        CHECK(is_near(pixel_at(image, 28, 13), name == "moving.gif" ? 0 : 0xFF000000 | white));
    }
}

TEST_CASE("an SVG is drawn as a browser draws it") {
    const auto middle_of = [](std::string_view body) {
        return pixel_at(drawn(R"(width="20" height="20")", body), 10, 10);
    };
    const std::string box = R"(width="20" height="20")";
    CHECK(middle_of("<rect " + box + R"( fill="orange"/>)") == 0xFFFFA500);
    CHECK(is_near(middle_of("<rect " + box + R"x( fill="rgba(0, 0, 255, 0.5)"/>)x"), 0x80000080, 1));
    CHECK(middle_of(R"(<use href="#a"/><defs><rect id="a" )" + box + R"( fill="lime"/></defs>)") == 0xFF00FF00);
    CHECK(middle_of("<style><![CDATA[.a{fill:red}]]></style><rect class=\"b a\" " + box + "/>") == 0xFFFF0000);
    CHECK(middle_of("<rect " + box + R"x( clip-path="url(#c)"/><clipPath id="c"><circle r="5"/></clipPath>)x") == 0);
    CHECK(middle_of(R"x(<rect width="5" height="20" filter="url(#f)"/>
        <filter id="f" x="0" width="400%"><feOffset dx="8"/></filter>)x") == 0xFF000000);

    INFO("what librsvg alone would not draw");
    CHECK(middle_of("<rect " + box + R"x( fill="lime" filter="url(#f)"/><filter id="f"><feDropShadow/></filter>)x") ==
          0xFF00FF00);
    CHECK(middle_of(R"x(<rect width="5" height="20" filter="url(#f)"/>
        <filter id="f" x="0" width="400%"><feDropShadow dx="8" dy="0" stdDeviation="0" flood-color="blue"/></filter>)x") ==
          0xFF0000FF);
    CHECK(middle_of("<rect " + box + R"x( style="clip-path:url(#c)"/>
        <clipPath id="c"><path d="M0 0H15V15H0z"/><path d="M5 5V20H20V5z"/></clipPath>)x") == 0xFF000000);
    CHECK(middle_of(
              fmt::format(R"(<image width="80" height="80" preserveAspectRatio="none" href="data:img/jpg;base64,{}"/>)",
                          base64(read_file(media / "deep.png", megabyte)))) == 0xFFFF0000);

    CHECK(drawn(R"(viewBox="5 5 30 10")", "").size == Size{30, 10});
    CHECK(drawn(R"(width="100%" height="100%" viewBox="0 0 30 10")", "").size == Size{30, 10});
    CHECK(drawn(R"(width="1in" height="12.7mm" viewBox="0 0 2 1")", "").size == Size{96, 48});
    CHECK(drawn("", R"(<rect x="10" y="10" width="40" height="20"/>)").size == Size{50, 30});
    CHECK_THROWS_WITH(drawn("", "<rect"), doctest::Contains("a.svg: is not an SVG"));
}

TEST_CASE("what an SVG has that is not drawn is named with its line, and what does nothing is not") {
    const TestFolder folder;
    write_file(folder.path / path_of("猫 1.png"), read_file(media / "deep.png", megabyte));
    write_file(folder.path / "a.svg", R"x(<s:svg xmlns:s="http://www.w3.org/2000/svg" width="9" height="9">
        <s:text style="vector-effect:none;word-spacing:0px;transform-origin:0px 0px" x="1 2" dominant-baseline="central">ab</s:text>
        <s:text><s:textPath>a</s:textPath></s:text>
        <s:style>.a { fill: oklch(.7 .2 140) }</s:style>
        <s:image href="%E7%8C%AB%201.png"/>
        <s:image href="../cat.png"/></s:svg>)x");
    CHECK(draw_svg(folder.path / "a.svg").gaps == "3: <textPath>\n4: oklch(\n6: <image> of ../cat.png\n");
}

TEST_CASE("a JPEG that was cut short is refused") {
    const TestFolder folder;
    const std::string whole = read_file(media / "turned-6.JPG", megabyte);
    write_file(folder.path / "cut.jpg", whole.substr(0, whole.size() - 10));
    CHECK_THROWS_WITH(read_bitmap(folder.path / "cut.jpg"), doctest::Contains("only the first part"));
}

TEST_CASE("a tiny SVG is sharp when it fills the screen, and so is a frame of one") {
    const TestFolder folder;
    write_file(folder.path / "dots.SVG", R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 16">
        <circle cx="8" cy="8" r="7" fill="red"/><circle cx="24" cy="8" r="7" fill="blue"/></svg>)");
    TestCanvas easel(folder.path);
    const auto soft_pixels = [](const Image& shot) {
        return std::ranges::count_if(shot.pixels,
                                     [](std::uint32_t pixel) { return pixel != 0 && pixel != red && pixel != blue; });
    };
    const int around_one = static_cast<int>(tau * 280);
    CHECK(soft_pixels(easel.look([](Canvas& canvas) { canvas.sprite("dots", screen.centre(), {.scale = 40}); })) <
          3 * around_one);
    const Image frame = easel.look(
        [](Canvas& canvas) { canvas.sprite(Canvas::Sheet{"dots", 16, 16}[1], screen.centre(), {.scale = 40}); });
    CHECK(soft_pixels(frame) < 1.5 * around_one);
    CHECK(pixel_at(frame, 640, 360) == blue);
}

TEST_CASE("a frame never shows its neighbours, however it is scaled, flipped or turned") {
    const Tiles tiles;
    for (const bool exact : {true, false}) {
        TestCanvas easel(tiles.path, {320, 180}, exact);
        Rng rng(1);
        for (int trial = 0; trial < 100; ++trial) {
            const Vec2 at = rng.point_in(screen.shrunk(300));
            const Look look{
                .scale = rng.real(1, 30), .stretch = {rng.sign(), rng.sign()}, .angle = trial % 2 * rng.real(0, tau)};
            const Image shot = easel.look([&](Canvas& canvas) { canvas.sprite(Tiles::sheet[1], at, look); });
            REQUIRE(inked(shot).width > 1);
            REQUIRE(std::ranges::none_of(shot.pixels, [](std::uint32_t pixel) { return (pixel & blue) != 0; }));
        }
    }
}

TEST_CASE("pixel art is crisp from its first frame, mirrored or on its side") {
    const Tiles tiles;
    TestCanvas easel(tiles.path, {1280, 720}, false);
    for (const Look& look :
         {Look{.scale = 4}, Look{.scale = 8, .stretch = {-1, 1}}, Look{.scale = 2, .angle = pi / 2}}) {
        const Image shot =
            easel.look([&](Canvas& canvas) { canvas.sprite(Tiles::sheet[1], Vec2{300.3, 200.6}, look); });
        CHECK(std::set(shot.pixels.begin(), shot.pixels.end()) == std::set{0U, red, green});
        CHECK(std::ranges::count(shot.pixels, red) == 128 * look.scale * look.scale);
    }
}

TEST_CASE("tiles leave no gap at any zoom or scroll") {
    const Tiles tiles;
    TestCanvas easel(tiles.path, {341, 192});
    Rng rng(2);
    for (int trial = 0; trial < 30; ++trial) {
        const Image shot = easel.look([&](Canvas& canvas) {
            const auto world = canvas.camera({.centre = rng.point_in({230, 230, 20, 20}), .zoom = rng.real(3, 9)});
            for (int index = 0; index < 30 * 30; ++index)
                canvas.sprite(Tiles::sheet[2], Rect{index % 30 * 16, index / 30 * 16, 16, 16});
        });
        REQUIRE(std::set(shot.pixels.begin(), shot.pixels.end()) == std::set{blue});
    }
}

TEST_CASE("frames are counted row by row past any gap, and one that is not there is named") {
    const Tiles tiles;
    TestCanvas easel(tiles.path);
    CHECK(easel.assets.frame("tiles", {7, 7, 1, 7}) == Box{8, 8, 7, 7});
    CHECK(inked(easel.look([](Canvas& canvas) { canvas.sprite(Tiles::sheet[-1], screen); })).width == 1);
    CHECK(easel.assets.missing().empty());
    easel.look([](Canvas& canvas) { canvas.sprite(Tiles::sheet[3], screen); });
    CHECK(listed(easel.assets.missing()) == R"(frame 3 among the 3 of "tiles")");
}

TEST_CASE("bursts and floating text follow the camera") {
    TestCanvas easel("");
    Effects effects;
    effects.burst({5000, 40}, palette::white, 20, Particles::drops);
    effects.float_text({5000, 40}, "+1", palette::white, 30);
    effects.advance(0.05F);
    const auto seen_from = [&](Vec2 centre) {
        const Transform camera = Canvas::Camera{.centre = centre, .zoom = 4}.transform();
        return inked(easel.look([&](Canvas& canvas) { effects.draw(canvas, camera); }));
    };
    const Box before = seen_from({5000, 40}), after = seen_from({5050, 30});
    CHECK(before.rect().contains(screen.centre()));
    CHECK(after == Box::nearest(before.rect().moved({-200, 40})));

    const Canvas::Camera turned{.centre = {30, -7}, .zoom = 3, .angle = 1};
    CHECK(distance(turned.to_world(turned.to_screen({11, 12})), {11, 12}) < 0.01F);
}

TEST_CASE("a photo costs what its size on screen costs, even while it spins") {
    const TestFolder source, built;
    save_png(image_of({4000, 3000}, [](int x, int) { return x < 2000 ? red : blue; }), source.path / "photo.png");
    REQUIRE(bake_all(source.path, built.path).empty());
    TestCanvas easel(built.path, {640, 360});
    const std::size_t before = heap_in_use();
    for (int frame = 0; frame < 10; ++frame)
        easel.look(
            [&](Canvas& canvas) { canvas.sprite("photo", Circle{screen.centre(), 700}, {.angle = frame * 0.1F}); });
    easel.services.graphics.art.finish();
    CHECK(heap_in_use() < before + 4 * megabyte);

    CHECK(easel.assets.picture("photo").size() == Size{4000, 3000});
    const Image close = easel.look([](Canvas& canvas) { canvas.sprite("photo", screen.centre(), {.scale = 2}); });
    CHECK(pixel_at(close, 319, 100) == red);
    CHECK(pixel_at(close, 320, 100) == blue);
}

TEST_CASE("an asset answers to its name with or without its folder and ending, composed or not") {
    const AssetNames names(
        {"pets/cat.PNG", "pets/cat.svg", "cat.mp3", "old/deep/cat.svg", "か\u3099め (2).jpg", "v1.2.png"});
    const auto best = [&](std::string_view name, AssetKind kind = AssetKind::picture) {
        const std::span files = names.files_called(name, kind);
        return files.empty() ? "" : files.front();
    };
    CHECK(best("cat") == "pets/cat.svg");
    CHECK(best("cat", AssetKind::sound) == "cat.mp3");
    CHECK(best("cat.PNG") == "pets/cat.PNG");
    CHECK(best("assets/old/deep/cat") == "old/deep/cat.svg");
    CHECK(best("がめ (2)") == "か\u3099め (2).jpg");
    CHECK(best("v1.2") == "v1.2.png");
    CHECK(best("Cat") == "");
}

TEST_CASE("baking keeps up with its folder, and names what cannot be read until it is mended") {
    const TestFolder source, built;
    const std::string picture = read_file(media / "deep.png", megabyte);
    write_file(source.path / path_of("か\u3099め [1].png"), picture);
    write_file(source.path / "bad.png", "not a picture");
    write_file(source.path / "bad.MP3", "not a sound");
    write_file(source.path / "bad.ttf", "not a font");
    write_file(built.path / "game.so", "not ours to remove");
    CHECK(bake_all(source.path, built.path).size() == 3);
    CHECK(bake_all(source.path, built.path).size() == 3);
    CHECK(fs::exists(built.path / path_of("がめ [1].png.baked")));

    for (const fs::path& file : entries_of(source.path)) fs::remove(file);
    write_file(source.path / "bad.png", picture);
    CHECK(bake_all(source.path, built.path).empty());
    CHECK(listed(names_in(built.path)) == "bad.png, bad.png.baked, game.so");
}

TEST_CASE("pictures that a zip left unbaked are baked to the same bytes as a build's") {
    const TestFolder games;
    const fs::path built = built_games().game("taiko")->folder / "assets" / "icon.svg";
    const fs::path icon = games.path / "taiko" / "assets" / "icon.svg";
    write_durably(icon, read_file(built, megabyte));
    LateBaker(games.path).wait();
    CHECK_FALSE(fs::exists(baked_copies_of(icon)[0]));

    write_durably(games.path / "unbaked", "");
    LateBaker(games.path).wait();
    CHECK(read_file(baked_copies_of(icon)[0], megabyte) == read_file(baked_copies_of(built)[0], megabyte));
    CHECK_FALSE(fs::exists(games.path / "unbaked"));
}

TEST_CASE("a turned picture is what pixman would make of it") {
    Rng rng(1);
    for (int trial = 0; trial < 50; ++trial) {
        Image source({rng.whole(1, 12), rng.whole(1, 12)}), ours({24, 24}), theirs({24, 24});
        for (std::uint32_t& pixel : source.pixels)
            pixel = rng.whole(0, 2) == 0 ? 0xFF336699 : static_cast<std::uint32_t>(rng.bits());
        const Vec2 across = heading(rng.whole(0, 62) / 10.0F) * (rng.whole(5, 20) / 10.0F);
        Transform back{across, perpendicular(across) * (trial % 2 == 0 ? 1.0F : -1.0F), {}};
        back.origin = source.size.vec() / 2 - back({12, 12});
        turn_into({ours.pixels.data(), ours.size}, {source.pixels.data(), source.size}, back);

        const Pixman view = view_of(source);
        read_through(view.get(), back);
        pixman_image_set_filter(view.get(), PIXMAN_FILTER_BILINEAR, nullptr, 0);
        pixman_image_composite32(PIXMAN_OP_SRC, view.get(), nullptr, view_of(theirs).get(), 0, 0, 0, 0, 0, 0, 24, 24);
        int most_apart = 0;
        for (std::size_t index = 0; index < ours.pixels.size(); ++index)
            for (const unsigned shift : {0U, 8U, 16U, 24U}) {
                const auto channel = [&](const Image& image) {
                    return static_cast<int>(image.pixels[index] >> shift & 255U);
                };
                most_apart = std::max(most_apart, std::abs(channel(ours) - channel(theirs)));
            }
        CHECK(most_apart <= 4);
    }
}

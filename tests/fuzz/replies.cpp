// For libFuzzer: whatever a runner says, the host refuses it or shows it unharmed. scripts/fuzz runs it.
#include "runner/messages.hpp"
#include "stage/canvas_backend.hpp"
#include "stage/effects.hpp"
#include "stage/overlay.hpp"
#include "stage/stage_services.hpp"

#include <cstdlib>

using namespace ennichi;

namespace {

constexpr Size window{160, 90};

/// One reply of each kind, with each kind of step and cue.
std::vector<Reply> examples() {
    const std::array corners{Vec2{0, 0}, Vec2{900, 0}, Vec2{0, 600}};
    const int contour_end = 3;
    const Transform middle{.origin = screen.centre()};
    DrawList list;
    list.clip(screen);
    list.fill({corners.data(), &contour_end, 1, palette::gold});
    list.sprite({.name = std::string_view("lantern"), .place = middle, .tint = palette::white});
    list.lettering({.words = std::string_view("Hit 的"), .place = middle, .size = 80, .alpha = 1});
    list.cues();
    const std::vector<Cue> cues{{.kind = abi::Cue::Kind::burst, .amount = 9},
                                {.kind = abi::Cue::Kind::text, .words = "+1", .amount = 30},
                                {.kind = abi::Cue::Kind::shake, .amount = 5}};
    return {Drawing{list}, RunProgress{{.tick = 9}, {"h16"}, cues, Observations{}, Failure{}}, Question{.words = "Hit"},
            Description{.own_bots = {"expert"}, .courses = {{"One", "#"}}, .faults = {{1, "bad"}}}};
}

void show(const RunProgress& progress, Canvas& canvas) {
    Effects effects;
    for (const Cue& cue : progress.cues) {
        effects.burst(cue.at, cue.colour, 9, cue.particles);
        effects.float_text(cue.at, cue.words, cue.colour, cue.amount);
        effects.shake(cue.amount);
    }
    effects.advance(0.1F);
    effects.draw(canvas);
    draw_cursor(canvas, progress.status.input, palette::gold);
}

}  // namespace

/// Writes the first inputs to the folder that FUZZ_SEEDS names.
extern "C" int LLVMFuzzerInitialize(int* /*count*/, char*** /*arguments*/) {  // NOLINT(readability-identifier-naming)
    const char* folder = std::getenv("FUZZ_SEEDS");
    if (folder == nullptr) return 0;
    for (const Reply& reply : examples()) {
        std::string bytes;
        encode(reply, bytes);
        write_durably(fs::path(folder) / std::to_string(reply.index()), bytes.substr(sizeof(std::uint32_t)));
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {  // NOLINT(readability-identifier-naming)
    Reply reply;
    try {
        reply = decode_reply({bytes, size});
    } catch (const Error&) {
        return 0;
    }
    static const auto painter = make_cpu_painter(nullptr, window);
    static StageServices services(*painter, true);
    services.assets.names_missing = false;
    services.graphics.end_frame();
    services.graphics.begin_frame();
    Assets assets(services.graphics, "no-such-folder", services.texts, &services.assets);
    CanvasBackend backend(services.graphics, assets, {0, 0, window.width, window.height}, {}, {});
    Canvas canvas(backend.surface());

    if (const auto* drawing = std::get_if<Drawing>(&reply)) drawing->list.play(backend.surface(), [] { return true; });
    if (const auto* progress = std::get_if<RunProgress>(&reply)) show(*progress, canvas);
    if (const auto* question = std::get_if<Question>(&reply)) {
        const std::string_view words = assets.translate(question->words, question->language);
        if (services.graphics.font.fitting(words, question->width) > words.size()) std::abort();
    }
    return 0;
}

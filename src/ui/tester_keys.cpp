#include "ui/tester_keys.hpp"

#include "graphics/snapshot.hpp"
#include "stage/stage.hpp"
#include "system/base64.hpp"
#include "system/platform.hpp"
#include "ui/note_scene.hpp"

namespace ennichi {
namespace {

constexpr double unattended_meter_time = 20;

/// Says when and what, and is a name that no other tester's would have.
std::string file_name_for(const Report& report, const std::optional<Record>& record) {
    std::string time = report.made_at;
    std::erase(time, ':');
    return fmt::format("report-{}-{}-{:04x}.json", time, record ? record->game : report.screen, fresh_seed() & 0xFFFF);
}

/// A strip thin enough to lie above every game's gauges.
void draw_keys(Canvas& canvas) {
    const float report_width = canvas.text_width("@report-key", 22) + 72;
    kit::dark_card(canvas, {8, -20, report_width + canvas.text_width("@meter-key", 22) + 82, 56}, 12);
    const auto name = [&](const char* key, const Words& words, float x) {
        draw_key(canvas, key, {x, 3, 44, 26});
        canvas.text(words, {x + 52, 16}, {.size = 22, .align = Align::left});
    };
    name(TesterKeys::report_key, "@report-key", 20);
    name(TesterKeys::meter_key, "@meter-key", 20 + report_width);
}

}  // namespace

TesterKeys::TesterKeys(App& app, const fs::path& data_folder)
    : Scene("tester keys"), app_(app), reports_(fs::absolute(data_folder / "reports")) {
    app_.overlay = this;
}

void TesterKeys::hear(const Event& event) {
    // An input method has its own uses for these keys.
    if (event.kind != Event::Kind::key || app_.top() == nullptr || app_.top()->text_box()) return;
    if (event.text == report_key) save_report();
    if (event.text == meter_key) {
        meter_ = meter_ ? std::nullopt : std::optional(FrameMeter());
        meter_age_ = 0;
    }
}

void TesterKeys::advance(double seconds) {
    meter_age_ += seconds;
    if (unattended && meter_age_ > unattended_meter_time) meter_.reset();
    if (meter_) meter_->begin_frame(seconds);
}

void TesterKeys::draw(Canvas& canvas) {
    if (advertised) draw_keys(canvas);
    if (meter_ && app_.top() != nullptr && !app_.top()->text_box()) meter_->draw(canvas, app_.stage());
}

void TesterKeys::save_report() try {
    if (unattended && entries_of(reports_).size() >= most_unattended_reports)
        throw Error("{}: holds {} reports already; move them elsewhere", utf8(reports_), most_unattended_reports);
    app_.services.graphics.begin_frame();
    app_.draw();
    const Report report{.version = ENNICHI_VERSION,
                        .made_at = local_time(),
                        .screen = std::string(app_.top()->name),
                        .screenshot = base64(snapshot(*app_.services.graphics.painter))};
    const std::optional<Record> record = app_.stage() != nullptr ? app_.stage()->record() : last_run;
    const fs::path file = reports_ / path_of(file_name_for(report, record));
    app_.push(std::make_unique<NoteScene>(app_, file, report, record, unattended));
} catch (const Error& error) {
    app_.notice("@report-not-saved", error.what());
}

}  // namespace ennichi

#include "host/booth/booth.hpp"

#include "host/menu/stalls.hpp"
#include "scores/merge.hpp"
#include "scores/spare_file.hpp"
#include "system/drives.hpp"
#include "system/heap.hpp"

#include <utility>

namespace ennichi {
namespace {

/// A course with no clock, or a pause, may not outstay its turn by more.
constexpr double longest_overtime = 180;

bool is_between_runs(std::string_view scene) {
    return scene == "menu" || scene == "courses" || scene == "practice" || scene == "party" || scene == "standings";
}

DisabledGames read_bench(const Host& host, const Trail& trail) {
    if (!trail.bench.view().empty()) return {trail.bench.view(), host.catalogue};
    return {read_or_nothing(host.data_folder / DisabledGames::file_name), host.catalogue};
}

/// The headline and detail of the notice that follows.
std::pair<Words, std::string> merge(const fs::path& records, const std::string& stick) try {
    std::vector<fs::path> drives = stick.empty() ? removable_drives() : std::vector{path_of(stick)};
    std::erase_if(drives, [](const fs::path& drive) { return !fs::is_directory(drive); });
    if (drives.empty()) return {"@no-stick", stick};
    // Of several drives, the one that has been used for this before.
    std::ranges::stable_partition(drives, [](const fs::path& drive) { return fs::exists(drive / "ennichi-records"); });
    const fs::path theirs = drives.front() / "ennichi-records";
    const int taken = copy_missing(theirs, records);
    return {{"@merged", fmt::format("{} / {}", taken, copy_missing(records, theirs))}, utf8(theirs)};
} catch (const std::exception& error) {
    return {"@not-merged", error.what()};
}

}  // namespace

Booth::Booth(Host& with, Watchman& watchman, Speciality only)
    : host(with), watchman_(watchman), trail_(watchman.trail), only_(std::move(only)), language_(host.studio.language),
      bench_(read_bench(host, trail_)), hosts_frame_(host.app.on_frame) {
    host.policy = this;
    host.playtest.unattended = true;
    host.app.fullscreen = true;
    host.app.screen_out = [this](const Event& event) { return screen_out(event); };
    host.app.on_frame = [this](double seconds) {
        hosts_frame_(seconds);
        advance(seconds);
    };
    if (const auto unknown = unknown_offers(host.settings().booth, host.catalogue))
        host.app.notice("@settings-damaged", *unknown);
    try {
        BlockList::provide(host.data_folder);
    } catch (const Error& error) {
        host.app.notice("@cannot-save", error.what());
    }
    host.scores.reserve_room();
    count_failures();
    carry_on();
}

Booth::~Booth() {
    host.app.clear();
    host.app.screen_out = nullptr;
    host.app.on_frame = hosts_frame_;
    host.policy = &host.at_home;
}

/// From where the last booth stopped, if that was in the middle of a visit.
void Booth::carry_on() {
    const auto visit = trail_.visit;
    const std::string rush(trail_.rush.view());
    reset();
    if (!visit.on) return;
    welcome(0);
    if (state_ != State::visit) return;
    trail_.visit = visit;
    host.studio.language = visit.language;
    if (watchman_.interrupted()) host.app.notice(rush.empty() ? "@game-failed" : "@rush-goes-on");
    if (rush.empty()) return;
    try {
        auto [lineup, so_far] = read_rush(rush, host.studio);
        host.app.push(rush_scene(host, {.lineup = lineup,
                                        .showcase = so_far.at(0).course == rush::showcase,
                                        .so_far = so_far,
                                        .without = watchman_.interrupted() ? watchman_.interrupted()->id : ""}));
    } catch (const Error& error) {
        fmt::print(stderr, "{}\n", error.what());
    }
}

void Booth::show_only(SceneRef scene, State state) {
    host.app.quit();
    host.app.push(std::move(scene));
    state_ = state;
    trail_.visit.on = state == State::visit;
    turned_away_ = false;
    idle_for_ = 0;
}

void Booth::reset() {
    offer_ = Offer(host.catalogue, host.settings().booth, bench_, only_);
    offer_stale_ = false;
    host.studio.language = language_;
    host.player_name.clear();
    host.read_block_list();
    trail_.rush.set("");
    trim_heap();  // Small blocks come and go all day, and leave holes.
    show_only(attract_scene(*this), State::resting);
}

void Booth::welcome(int stall) {
    if (stalls_of(host).empty()) return;
    trail_.visit.seconds = 0;
    show_only(menu_scene(host, stall), State::visit);
}

void Booth::open_panel() { show_only(panel_scene(*this), State::operating); }

void Booth::quit() {
    trail_.stopped_on_purpose = true;
    host.app.quit();
}

bool Booth::is_a_person(const Event& event) {
    if (event.kind == Event::Kind::unplugged) last_moves_.erase(event.from);
    if (event.kind != Event::Kind::stick && event.kind != Event::Kind::point)
        return event.is_activity() || event.kind == Event::Kind::key;
    // A worn stick trembles where it rests, however far out that is, and so does a mouse on a shaken table.
    Vec2& last = last_moves_[event.from];
    if (length(event.at - last) < (event.kind == Event::Kind::stick ? 0.3F : 12)) return false;
    last = event.at;
    return event.is_activity();
}

bool Booth::screen_out(const Event& event) {
    if (is_a_person(event)) idle_for_ = 0;
    if (event.kind == Event::Kind::key && event.text == chord && state_ != State::operating) {
        if (host.settings().booth.pin.empty())
            open_panel();
        else if (host.app.top() != nullptr && host.app.top()->name != "pin")
            host.app.push(pin_scene(*this));
        return true;
    }
    return event.kind == Event::Kind::quit || event.kind == Event::Kind::file;
}

void Booth::advance(double seconds) {
    count_failures();
    if (merged_ && merger_.idle()) {
        host.app.notice(merged_->first, merged_->second);
        merged_.reset();
    }
    if (trail_.asked_to_stop) return quit();
    if (host.app.top() == nullptr || trail_.stopped_on_purpose) return;

    idle_for_ = merged_ && state_ == State::operating ? 0 : idle_for_ + seconds;
    const bool attracting = host.app.top()->name == "attract";
    const double patience = state_ == State::operating ? idle_until_panel_closes : idle_until_reset;
    if (attracting ? offer_stale_ && state_ == State::resting : idle_for_ > patience) return reset();
    if (state_ == State::visit && !attracting) advance_visit(seconds);
}

void Booth::advance_visit(double seconds) {
    trail_.visit.seconds += seconds;
    trail_.visit.language = host.studio.language;
    const std::string_view scene = host.app.top()->name;
    // A Rush ends by itself, and a result is owed to whoever has earned it.
    const bool outstayed =
        overtime() > longest_overtime && trail_.rush.view().empty() && scene != "result" && scene != "name";
    if (turned_away_ || (overtime() >= 0 && is_between_runs(scene)) || outstayed || overtime() > 5 * longest_overtime) {
        show_only(hand_over_scene(*this), State::handing_over);
    } else if (offer_stale_ && is_between_runs(scene)) {
        const auto visit = trail_.visit;
        reset();
        welcome(0);
        trail_.visit.seconds = visit.seconds;
        host.studio.language = visit.language;
    } else if (idle_for_ > idle_until_asked && scene != "still there" && scene != "menu") {
        host.app.push(still_there_scene(*this));
    }
}

double Booth::overtime() const {
    const int minutes = host.settings().booth.minutes;
    return minutes > 0 ? trail_.visit.seconds - 60 * minutes : -1;
}

bool Booth::admits() {
    turned_away_ = state_ == State::visit && overtime() >= 0;
    return !turned_away_;
}

void Booth::rush_stands(const Lineup& lineup, const std::vector<rush::Tally>& tallies) {
    trail_.rush.set(tallies.empty() ? "" : write_rush(lineup, tallies));
}

void Booth::count_failures() {
    for (const auto& [record, kept] : watchman_.take_failures()) {
        // It is saved before anything else is tried, as the next crash may be a moment away.
        if (!kept) host.scores.add(record);
        host.scores.flush();
        bench_.count(record);
        offer_stale_ = offer_stale_ || bench_.holds(record.game);
        keep_bench();
    }
}

void Booth::pardon(const std::string& game) {
    bench_.pardon(game);
    keep_bench();
}

void Booth::keep_bench() {
    trail_.bench.set(bench_.text());
    write_or_say(host.data_folder / DisabledGames::file_name, bench_.text());
}

void Booth::merge_with_stick() {
    if (merged_) return;
    host.app.notice("@merging");
    merged_ = std::make_shared<std::pair<Words, std::string>>("", "");
    merger_.post([outcome = merged_, records = host.data_folder / "records", stick = host.settings().booth.stick] {
        *outcome = merge(records, stick);
    });
}

}  // namespace ennichi

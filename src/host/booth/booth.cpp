#include "host/booth/booth.hpp"

#include "host/menu/preview.hpp"
#include "host/menu/stalls.hpp"
#include "scores/merge.hpp"
#include "system/drives.hpp"
#include "system/heap.hpp"

#include <algorithm>

namespace ennichi {

Booth::Booth(Host& host, Speciality only) : host_(host), only_(std::move(only)) {
    host.settings.for_strangers = true;
    host.playtest.unattended = true;
    host.navigator.admits = [this] { return state_ != State::visit || turn_.admits(); };
    host.app.fullscreen = true;
    host.app.screen_out = [this](const Event& event) { return screen_out(event); };
    host.app.on_frame = [this, hosts_frame = host.app.on_frame](double seconds) {
        hosts_frame(seconds);
        advance(seconds);
    };
    if (const auto unknown = unknown_offers(host.settings.values().booth, host.library.catalogue()))
        host.app.notice("@settings-damaged", *unknown);
    try {
        BlockList::provide(host.data_folder);
    } catch (const Error& error) {
        host.app.notice("@cannot-save", error.what());
    }
    host.scores.store.reserve_room();
    reset();
}

void Booth::enter(State state) {
    host_.app.quit();
    state_ = state;
    idle_for_ = 0;
}

void Booth::reset() {
    enter(State::resting);
    host_.library.narrow_offer([this](Offer& offer) { narrow_for_booth(offer, host_.settings.values().booth, only_); });
    host_.settings.restore_language();
    host_.last_name.clear();
    host_.read_block_list();
    trim_heap();  // Small blocks come and go all day, and leave holes.
    host_.app.push(attract_scene(*this, host_.ui(), host_.library, host_.scores, {host_.services, host_.library}));
}

void Booth::welcome(int stall) {
    if (stalls_of(host_.library).empty()) return;
    enter(State::visit);
    turn_ = Turn(host_.settings.values().booth.minutes);
    host_.navigator.open_menu(stall);
}

void Booth::open_panel() {
    enter(State::operating);
    const auto is_off = [this](const GameRef& game) { return host_.library.disabled().holds(*game); };
    const auto games_off = static_cast<int>(std::ranges::count_if(host_.library.catalogue().games(), is_off));
    host_.app.push(panel_scene(*this, host_.ui(), host_.navigator, host_.settings, host_.now, games_off));
}

void Booth::open_offer_list() { host_.app.push(offer_scene(host_.ui(), host_.library.catalogue(), host_.settings)); }
void Booth::open_hiding_list() { host_.app.push(hiding_scene(host_.ui(), host_.library.catalogue(), host_.scores)); }
void Booth::quit() { enter(State::quitting); }

bool Booth::is_a_person(const Event& event) {
    if (event.kind == Event::Kind::unplugged) last_moves_.erase(event.from);
    if (event.kind != Event::Kind::stick && event.kind != Event::Kind::point)
        return event.is_activity() || event.kind == Event::Kind::key;
    // A worn stick trembles where it rests, however far out that is, and so does a mouse on a shaken table.
    const float least_move = event.kind == Event::Kind::stick ? 0.3F : 12;
    Vec2& last = last_moves_[event.from];
    if (length(event.at - last) < least_move) return false;
    last = event.at;
    return event.is_activity();
}

bool Booth::screen_out(const Event& event) {
    if (is_a_person(event)) idle_for_ = 0;
    if (event.kind == Event::Kind::key && event.text == chord && state_ != State::operating) {
        const std::string& pin = host_.settings.values().booth.pin;
        if (pin.empty())
            open_panel();
        else if (!host_.app.has_scene_in(Scene::Role::lock))
            host_.app.push(pin_scene(*this, host_.ui(), pin));
        return true;
    }
    return event.kind == Event::Kind::quit || event.kind == Event::Kind::file;
}

void Booth::advance(double seconds) {
    if (merging_ && merger_.idle()) {
        merging_ = false;
        host_.app.notice(merged_->headline, merged_->detail);
    }
    host_.app.settle_stack();
    if (state_ == State::quitting) return;
    // With nothing left on offer, the street has no stall to show.
    const Scene* top = host_.app.top();
    if (top == nullptr || (top->role == Scene::Role::street && stalls_are_gone())) return reset();

    const bool operator_waits = merging_ && state_ == State::operating;
    idle_for_ = operator_waits ? 0 : idle_for_ + seconds;
    if (host_.app.top()->role == Scene::Role::attract) return;
    if (idle_for_ > (state_ == State::operating ? idle_until_panel_closes : idle_until_reset)) return reset();
    if (state_ == State::visit) advance_visit(seconds);
}

bool Booth::stalls_are_gone() {
    if (checked_edition_ == host_.library.edition()) return false;
    checked_edition_ = host_.library.edition();
    return stalls_of(host_.library).empty();
}

void Booth::advance_visit(double seconds) {
    using Role = Scene::Role;
    turn_.advance(seconds);
    const Role role = host_.app.top()->role;
    if (turn_.is_over(role, host_.app.has_scene_in(Role::rush))) {
        enter(State::handing_over);
        host_.app.push(hand_over_scene(*this, host_.ui()));
    } else if (idle_for_ > idle_until_asked && role != Role::idle_prompt && role != Role::street) {
        host_.app.push(still_there_scene(*this, host_.ui()));
    }
}

void Booth::merge_with_stick() {
    if (merging_) return;
    merging_ = true;
    host_.app.notice("@merging");
    merger_.post([this, records = host_.data_folder / "records", stick = host_.settings.values().booth.stick] {
        merged_ = merge(records, stick);
    });
}

Booth::MergeNotice Booth::merge(const fs::path& records, const std::string& stick) try {
    std::vector<fs::path> drives = stick.empty() ? removable_drives() : std::vector{path_of(stick)};
    std::erase_if(drives, [](const fs::path& drive) { return !fs::is_directory(drive); });
    if (drives.empty()) return {"@no-stick", stick};
    // Of several drives, the one that has been used for this before.
    std::ranges::stable_partition(drives, [](const fs::path& drive) { return fs::exists(drive / "ennichi-records"); });
    const fs::path theirs = drives.front() / "ennichi-records";
    const int taken = copy_missing(theirs, records);
    const int given = copy_missing(records, theirs);
    return {{"@merged", fmt::format("{} / {}", taken, given)}, utf8(theirs)};
} catch (const std::exception& error) {
    return {"@not-merged", error.what()};
}

}  // namespace ennichi

#include "host/booth/booth.hpp"

#include "host/menu/preview.hpp"
#include "host/menu/stalls.hpp"
#include "system/heap.hpp"
#include "system/terminal.hpp"

#include <algorithm>

namespace ennichi {

Booth::Booth(Host& host, Speciality only) : host_(host), only_(std::move(only)) {
    host.settings.for_strangers = true;
    host.playtest.unattended = true;
    host.navigator.admits = [this] { return state_ != State::visit || turn_.admits(); };
    host.navigator.seconds_left = [this] { return state_ == State::visit ? turn_.seconds_left() : std::nullopt; };
    host.keeper.on_played = [this](const Record& match, const std::optional<Score>& score) { count(match, score); };
    host.app.on_draw = [this](Canvas& canvas) {
        if (state_ == State::visit) draw_time_left(canvas, turn_);
    };
    host.app.fullscreen = true;
    host.app.screen_out = [this](const Event& event) { return screen_out(event); };
    host.app.on_frame = [this, hosts_frame = host.app.on_frame](double seconds) {
        hosts_frame(seconds);
        advance(seconds);
    };
    try {
        BlockList::provide(host.data_folder);
    } catch (const Error& error) {
        say(error.what());
    }
    host.scores.store.reserve_room();
    reset();
}

void Booth::show_faults() {
    std::vector<Check> faults = checks_of_files(host_.library.catalogue(), host_.data_folder);
    std::erase_if(faults, [](const Check& check) { return check.run().health != Health::failed; });
    if (faults.empty()) return;
    for (const Check& fault : faults) say(fault.run().words.english);
    enter(State::opening);
    constexpr float seconds_to_read = 20;
    host_.app.push(checks_scene(
        host_, faults, {{"@open-anyway", [this] { reset(); }}, {"@do-not-open", [this] { quit(); }}}, seconds_to_read));
}

void Booth::enter(State state) {
    host_.app.quit();
    host_.app.shows_notices = state == State::operating;
    host_.navigator.end_turn = {};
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
    host_.app.push(attract_scene(*this, host_.ui(), host_.library, host_.scores, host_.club,
                                 {host_.services, host_.library, host_.now()}));
}

void Booth::welcome(int stall) {
    if (stalls_of(host_.library).empty()) return;
    enter(State::visit);
    turn_ = Turn(host_.settings.values().booth.minutes);
    card_ = StampCard(stalls_of(host_.library));
    people_counted_ = 0;
    host_.navigator.open_menu(stall);
}

void Booth::count(const Record& match, const std::optional<Score>& score) {
    if (state_ != State::visit) return;
    const auto is_a_person = [](const Record& player) { return player.bot.empty(); };
    const int people = std::max<int>(std::ranges::count_if(match.players, is_a_person), 1);
    if (people > people_counted_)
        host_.scores.add(Note{.subject = host_.now(), .kind = Note::Kind::visit, .value = people - people_counted_});
    people_counted_ = std::max(people_counted_, people);

    card_.stamp(match, host_.library.catalogue(), score);
    if (card_.stamps() > 0) host_.navigator.end_turn = [this] { say_goodbye(); };
    if (score && score->standing == Score::Standing::ranked && !host_.last_name.empty())
        host_.scores.add(Note{score->identity, Note::Kind::name, host_.last_name});
}

PrizeTicket Booth::issue_ticket() {
    PrizeTicket ticket{1, host_.now()};
    for (const Note* earlier : host_.scores.notes().all(Note::Kind::ticket, host_.scores.day_began()))
        ticket.number = std::max(ticket.number, earlier->value + 1);
    host_.scores.add(Note{.subject = ticket.time, .kind = Note::Kind::ticket, .value = ticket.number});
    return ticket;
}

void Booth::say_goodbye() {
    enter(State::handing_over);
    const auto ticket = card_.wins_prize(host_.settings.values().booth) ? std::optional(issue_ticket()) : std::nullopt;
    host_.app.push(
        goodbye_scene(host_.ui(), host_.club, host_.scores, card_, host_.last_name, ticket, [this] { reset(); }));
}

void Booth::open_panel() {
    enter(State::operating);
    host_.settings.restore_language();
    host_.desk.open_panel({"@quit", [this] { quit(); }, [this] { reset(); }, true});
}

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
    const bool is_key = event.kind == Event::Kind::key;
    if (is_key && event.text == chord && state_ != State::operating) {
        host_.desk.unlock([this] { open_panel(); });
        return true;
    }
    if (is_key && event.text == ending_chord) {
        if (state_ == State::handing_over) reset();
        if (state_ == State::visit) say_goodbye();
        return true;
    }
    const bool takes_files = state_ == State::operating && host_.app.top() != nullptr && host_.app.top()->takes_files();
    return event.kind == Event::Kind::quit || (event.kind == Event::Kind::file && !takes_files);
}

void Booth::advance(double seconds) {
    host_.app.settle_stack();
    if (state_ == State::quitting) return;
    // With nothing left on offer, the street has no stall to show.
    const Scene* top = host_.app.top();
    if (top == nullptr || (top->role == Scene::Role::street && stalls_are_gone())) return reset();

    idle_for_ = host_.desk.is_busy() && state_ == State::operating ? 0 : idle_for_ + seconds;
    if (top->role == Scene::Role::attract || host_.app.has_scene_in(Scene::Role::ticket)) return;
    if (idle_for_ > (state_ == State::operating ? idle_until_panel_closes : idle_until_reset)) {
        // Somebody who has won a prize may have gone to fetch the staff.
        const bool has_won = state_ == State::visit && card_.wins_prize(host_.settings.values().booth);
        return has_won ? say_goodbye() : reset();
    }
    if (state_ == State::visit) advance_visit(seconds);
}

bool Booth::stalls_are_gone() {
    if (checked_edition_ == host_.library.edition()) return false;
    checked_edition_ = host_.library.edition();
    return stalls_of(host_.library).empty();
}

void Booth::advance_visit(double seconds) {
    using Role = Scene::Role;
    const std::pair before(turn_.is_nearly_over(), turn_.has_time());
    turn_.advance(seconds);
    if (before != std::pair(turn_.is_nearly_over(), turn_.has_time())) host_.services.sounds.effect("closing-bell");
    const Role role = host_.app.top()->role;
    if (turn_.is_over(role, host_.app.has_scene_in(Role::rush))) {
        say_goodbye();
    } else if (idle_for_ > idle_until_asked && role != Role::idle_prompt && role != Role::street) {
        host_.app.push(still_there_scene(*this, host_.ui()));
    }
}

}  // namespace ennichi

#include "host/game_library.hpp"

#include "system/terminal.hpp"

namespace ennichi {
namespace {

constexpr double seconds_between_looks = 2;

}  // namespace

GameLibrary::GameLibrary(Catalogue catalogue, const fs::path& data_folder, Assets& assets)
    : catalogue_(std::move(catalogue)), disabled_(data_folder), assets_(assets), until_look_(seconds_between_looks) {
    make_offer();
}

void GameLibrary::narrow_offer(std::function<void(Offer&)> narrow) {
    narrow_ = std::move(narrow);
    make_offer();
}

void GameLibrary::make_offer() {
    offer_ = {catalogue_.games()};
    std::erase_if(offer_.games, [this](const GameRef& game) { return disabled_.holds(*game); });
    if (narrow_) narrow_(offer_);
    ++edition_;
}

void GameLibrary::watch(const std::vector<Stage*>& stages, const std::string& mode) {
    const auto noted = std::make_shared<bool>(false);
    for (Stage* stage : stages)
        stage->on_failure([this, noted, mode](const RunReport& report) {
            if (!*noted) note_failure(report, mode);
            *noted = true;
        });
}

void GameLibrary::note_failure(const RunReport& report, const std::string& mode) {
    Record failed = report.failure_record();
    if (report.failure->kind == Failure::Kind::unavailable)
        return say(fmt::format("{} cannot be played: {}", failed.game, failed.failure));
    failed.mode = mode;
    say(describe_failure(failed));
    if (on_failure) on_failure(failed);

    disabled_.count(failed);
    if (!disabled_.holds(*report.order.spec.game)) return;
    say(fmt::format("{} has failed twice, and is turned off.", failed.game));
    make_offer();
}

std::vector<GameRef> GameLibrary::failed_games() const {
    std::vector<GameRef> games = catalogue_.games();
    std::erase_if(games, [this](const GameRef& game) { return disabled_.find(*game) == nullptr; });
    return games;
}

void GameLibrary::pardon(const std::string& game_id) {
    disabled_.pardon(game_id);
    make_offer();
}

void GameLibrary::advance(double seconds) {
    until_look_ -= seconds;
    if (until_look_ > 0 || !looker_.idle()) return;
    until_look_ = seconds_between_looks;
    looker_.post([this] {
        const Catalogue& latest = new_catalogue_ ? *new_catalogue_ : catalogue_;
        if (latest.is_outdated()) new_catalogue_ = Catalogue(catalogue_.folders());
    });
}

void GameLibrary::catch_up() {
    looker_.wait();
    advance(seconds_between_looks);
    looker_.wait();
}

bool GameLibrary::adopt_new_catalogue() {
    if (!looker_.idle() || !new_catalogue_) return false;
    catalogue_ = std::move(*new_catalogue_);
    new_catalogue_.reset();
    in_focus = nullptr;
    make_offer();
    return true;
}

std::string GameLibrary::icon(const Game& game) {
    std::string name = fmt::format("icon of {} {}", game.id, game.source);
    if (assets_.has_picture(name)) return name;
    const fs::path own = icon_of(game.folder);
    assets_.adopt(name, own.empty() ? program_folder() / "assets" / "art" / "icon-micro.svg" : own);
    return name;
}

}  // namespace ennichi

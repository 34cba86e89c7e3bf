#include "tools/checks.hpp"

#include "input/pad_mappings.hpp"
#include "scores/block_list.hpp"
#include "settings/disabled_games.hpp"
#include "settings/settings.hpp"
#include "stage/stage.hpp"
#include "system/platform.hpp"

#include <algorithm>
#include <mutex>
#include <set>
#include <thread>

namespace ennichi {
namespace {

Diagnosis check_sound(bool is_open) {
    const std::optional<std::string> fault = is_open ? std::nullopt : Audio().probe();
    if (!fault) return {Health::ok, {"the device opens", "使えます"}};
    return {Health::warning, Wording{"{}; every game can be played without",
                                     "スピーカーが見つかりません。音がなくても遊べます（{}）"}(*fault)};
}

Diagnosis check_pads(const Controllers& controllers, const fs::path& data_folder) {
    if (const auto faults = load_pad_mappings(data_folder); !faults.empty())
        return {Health::warning, Phrase::same(faults.front())};
    if (controllers.pads.empty())
        return {Health::warning,
                {"none was found; keys and a mouse will do", "見つかりません。キーボードとマウスでも遊べます"}};
    std::set<std::string> guessed;
    for (const auto& [id, model] : controllers.models)
        if (model.is_guessed) guessed.insert(model.name);
    if (guessed.empty()) return {Health::ok, Wording{"{} plugged in", "{}台つながっています"}(controllers.pads.size())};
    constexpr Wording guess{"{} plugged in; the buttons of {} are guessed, and \"Set up a pad\" corrects them",
                            "{}台つながっています。{} のボタンは推測です。違うときは「パッドの設定」で直せます"};
    return {Health::warning, guess(controllers.pads.size(), listed(guessed))};
}

Diagnosis check_data(const fs::path& data_folder) {
    const fs::path trial = data_folder / "records" / ".doctor.draft";
    write_durably(trial, "Ennichi");
    fs::remove(trial);
    const std::uintmax_t free = fs::space(data_folder).available / megabyte;
    constexpr std::uintmax_t enough = 200;
    if (free >= enough)
        return {Health::ok, Wording{"{} can be written, with {} MB free",
                                    "{} に保存できます（空き {} MB）"}(utf8(data_folder), free)};
    return {Health::warning,
            Wording{"{} has only {} MB free; make room", "{} の空きが {} MB しかありません"}(utf8(data_folder), free)};
}

Diagnosis check_settings(const Catalogue& catalogue, const fs::path& data_folder) {
    const SettingsFile settings(data_folder / "settings.json");
    if (settings.fault())
        return {Health::failed, Wording{"{}", "読めないところがあり、そこは初期値になります。{}"}(*settings.fault())};
    constexpr Wording unknown{
        "settings.json: booth.offer names no mode, game or course in: {}; `ennichi list` shows the ids",
        "settings.json の booth.offer に、存在しないゲームやコースがあります: {}"};
    if (const auto keys = unknown_offers(settings.values.booth, catalogue); !keys.empty())
        return {Health::failed, unknown(listed(keys))};
    return {Health::ok, {"can be read", "読めます"}};
}

Diagnosis check_pin(const fs::path& data_folder) {
    const std::string pin = SettingsFile(data_folder / "settings.json").values.booth.pin;
    if (pin == BoothSettings::lost_pin)
        return {Health::failed,
                {"cannot be told from a damaged settings.json, so the panel stays shut; set it again under \"Open a "
                 "booth\" in the menu",
                 "settings.json がこわれて読めないため、運営メニューは開きません。メニューの「ブースを "
                 "ひらく」で設定し直してください"}};
    if (pin.empty()) return {Health::warning, {"the panel has no PIN", "未設定です。だれでも運営メニューを開けます"}};
    return {Health::ok, {"is set", "設定されています"}};
}

Diagnosis check_share(const fs::path& data_folder) {
    const std::string share = SettingsFile(data_folder / "settings.json").values.booth.share;
    if (share.empty()) return {Health::ok, {"none is set", "使いません"}};
    if (std::error_code unreachable; fs::is_directory(path_of(share), unreachable))
        return {Health::ok, Phrase::same(share)};
    return {Health::warning, Wording{"{} cannot be reached", "{} につながりません"}(share)};
}

/// Three seconds of one course of each kind, and a frame drawn.
Diagnosis check_game(const GameRef& game, StageServices& services, const DisabledGames& disabled) {
    for (const CourseKind kind : {CourseKind::full, CourseKind::rush, CourseKind::boss, CourseKind::party}) {
        const Courses courses = game->courses_of(kind);
        if (courses.empty()) continue;
        const auto failure = std::make_shared<std::string>();
        {
            Stage stage(services, RunOrder::for_bot({game, courses.front(), 1, 1}));
            stage.on_failure([failure](const RunReport& run) { *failure = describe_failure(run.failure_record()); });
            stage.seek(ticks(3));
            services.graphics.begin_frame();
            stage.draw();
            services.graphics.end_frame();
        }
        services.runs.advance();  // Its destructor may fail too.
        if (!failure->empty())
            return {Health::failed, Wording{"{:.400}; mend it, or turn it off in the panel",
                                            "{:.400}。直すか、運営メニューでオフにしてください"}(*failure)};
    }
    if (disabled.holds(*game))
        return {Health::warning, Wording{"plays, but is turned off for failing twice: {}",
                                         "動きますが、2回止まったので休止中です: {}"}(disabled.find(*game)->why)};
    return {Health::ok, {"plays", "動きます"}};
}

/// A screen that nobody sees.
struct HiddenScreen {
    std::unique_ptr<Painter> painter = make_cpu_painter(nullptr, Size::of(screen.size()));
    StageServices services{*painter, true};
};

/// One for each thread that asks.
class HiddenScreens {
public:
    StageServices& mine() {
        const std::scoped_lock lock(mutex_);
        return screens_[std::this_thread::get_id()].services;
    }

private:
    std::mutex mutex_;
    std::map<std::thread::id, HiddenScreen> screens_;
};

}  // namespace

Diagnosis Check::run() const try { return look(); } catch (const std::runtime_error& error) {
    return {Health::failed, Phrase::same(error.what())};
}

std::vector<Check> checks_of_files(const Catalogue& catalogue, const fs::path& data_folder) {
    std::vector<Check> checks{
        {{"data folder", "データフォルダー"}, [=] { return check_data(data_folder); }},
        {{"settings", "設定"}, [=, &catalogue] { return check_settings(catalogue, data_folder); }},
        {{"PIN", "暗証番号"}, [=] { return check_pin(data_folder); }},
        {{"blocked words", "禁止する言葉"}, [=] {
             BlockList::read(data_folder);
             return Diagnosis{Health::ok, {"can be read", "読めます"}};
         }}};
    for (const std::string& fault : catalogue.faults())
        checks.push_back({{"a game", "ゲーム"}, [=] { return Diagnosis{Health::failed, Phrase::same(fault)}; }});
    return checks;
}

std::vector<Check> all_checks(const Catalogue& catalogue, const fs::path& data_folder, const Controllers& controllers,
                              bool has_sound) {
    constexpr Wording time{"{}; if that is wrong, set it", "{}。違っていたら、PCの時計を合わせてください"};
    std::vector<Check> checks{{{"sound", "音"}, [=] { return check_sound(has_sound); }},
                              {{"pads", "パッド"}, [=] { return check_pads(controllers, data_folder); }},
                              {{"clock", "時計"}, [=] { return Diagnosis{Health::ok, time(local_time())}; }},
                              {{"shared folder", "共有フォルダー"}, [=] { return check_share(data_folder); }}};
    std::ranges::move(checks_of_files(catalogue, data_folder), std::back_inserter(checks));
    const auto disabled = std::make_shared<const DisabledGames>(data_folder);
    const auto hidden = std::make_shared<HiddenScreens>();
    for (const GameRef& game : catalogue.games())
        checks.push_back(
            {{game->id, game->title.japanese}, [=] { return check_game(game, hidden->mine(), *disabled); }, true});
    return checks;
}

}  // namespace ennichi

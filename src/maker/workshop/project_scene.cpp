#include "maker/rules.hpp"
#include "maker/workshop/workshop.hpp"
#include "system/spare_file.hpp"
#include "ui/reading_pane.hpp"

#include <future>

namespace ennichi {
namespace {

using namespace palette;
using Paragraphs = std::vector<ReadingPane::Paragraph>;

constexpr Colour good = rgb(0x17703C);

struct Checked {
    Paragraphs said;
    Mood mood = Mood::alarm;
    bool is_packed = false;
};

Paragraphs paragraphs_of(const Submission& submission) {
    Paragraphs said{
        {Wording{"{} to mend:", "なおすところが {} か所 あります。"}(submission.findings.all.size()), vermilion}};
    for (const Finding& finding : submission.findings.all) {
        const Findings one{{finding}};
        said.push_back({Phrase::same(" ")});
        said.push_back({{one.report("", Language::english), one.report("", Language::japanese)}});
    }
    if (!submission.played) said.insert(said.end(), {{Phrase::same(" ")}, {not_played_through(), indigo}});
    return said;
}

/// With `packs`, a game that passes is zipped into its own folder.
Checked check(const fs::path& folder, bool packs) try {
    Submission submission;
    submission.files = read_package(folder, submission.findings);
    const ScratchFolder workshop;
    const std::optional<Game> game = check_submission(submission, workshop.path);
    if (!submission.findings.empty()) return {paragraphs_of(submission)};

    Checked checked{{{{"It passes the check!", "チェックに ごうかくしました！"}, good}}, Mood::joy, packs};
    if (!packs) return checked;
    const fs::path zip = folder / (game->id + ".zip");
    write_zip(zip, submission.files);
    checked.said.push_back(
        {Wording{"\nGive this file to your organiser:\n{}", "\nこのファイルを 提出してください。\n{}"}(utf8(zip))});
    return checked;
} catch (const std::exception& error) {
    return {{{Phrase::same(error.what()), vermilion}}};
}

/// One game: play it, open its folder, check it, hand it in.
class ProjectScene : public Scene {
public:
    ProjectScene(Workshop& workshop, fs::path folder)
        : Scene("project"), workshop_(workshop), folder_(std::move(folder)), form_(workshop.ui()) {
        pane_.show(
            {{{"1. Play it, and leave that window open.\n\n"
               "2. Open its folder, and edit game.cpp in VS Code or any editor. Each time you save, the game "
               "changes.\n\n"
               "3. Put your own pictures and sounds in assets.\n\n"
               "4. Win every level once, and then hand it in.",
               "1. 「あそぶ」を おして、そのウィンドウは ひらいたままに します。\n\n"
               "2. フォルダを ひらき、VS Code などで game.cpp を 書きかえます。保存するたびに ゲームが 変わります。\n\n"
               "3. 自分の 絵や 音は assets に 入れます。\n\n"
               "4. すべての レベルに 一度ずつ 勝ったら、提出します。"}}});
        build();
    }

    void tick(const Input& input) override { form_.tick(input); }

    void advance(double /*seconds*/) override {
        if (pages_ != pane_.pager.pages()) build();
        if (const std::optional<Exit> exit = player_ ? player_->poll() : std::nullopt) {
            player_.reset();
            if (!exit->succeeded())
                pane_.show(
                    {{Phrase::same(exit->describe() + '\n' + read_or_nothing(scratch_.path / "said")), vermilion}});
        }
        if (!checking_.valid() || checking_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        const Checked checked = checking_.get();
        pane_.show(checked.said);
        mood_ = checked.mood;
        workshop_.ui().sounds.effect(mood_ == Mood::joy ? "win" : "miss");
        if (checked.is_packed) workshop_.show(folder_);
    }

    void draw(Canvas& canvas) override {
        canvas.backdrop("night");
        canvas.text(Phrase::same(utf8(folder_.filename())), {640, 52}, {.size = 50, .colour = gold, .max_width = 1180});
        canvas.text(Phrase::same(utf8(folder_)), {640, 106}, {.size = 22, .max_width = 1180});
        pane_.draw(canvas);
        const float hop = checking_.valid() && !canvas.reduced_motion() ? 20 * std::abs(wave(canvas.seconds(), 1)) : 0;
        kit::mascot(canvas, {210, 568 - hop}, 0.5F, mood_);
        form_.draw(canvas);
    }

private:
    void build() {
        const auto row = [](int index) { return Rect{40, 140 + index * 90, 340, 74}; };
        pages_ = pane_.pager.pages();
        form_.clear();
        form_.button(row(0), Phrase{"Play", "あそぶ"}, [this] { play(); });
        form_.button(row(1), Phrase{"Open its folder", "フォルダを ひらく"}, [this] { workshop_.show(folder_); });
        form_.button(row(2), Phrase{"Check", "チェック"}, [this] { start_check(false); });
        form_.button(row(3), Phrase{"Hand it in", "ていしゅつする"}, [this] { start_check(true); });
        pane_.pager.add_to(form_, {810, 644, 430, 60});
        form_.back([this] {
            if (!checking_.valid()) close();
        });
    }

    void play() try {
        const std::string_view language = language_names[static_cast<int>(workshop_.app.services.preferences.language)];
        player_.emplace(Command{utf8(sibling_program("ennichi-solo")), utf8(folder_), "--watch", "--lang",
                                std::string(language), "--data", utf8(workshop_.data_folder)},
                        scratch_.path / "said");
        workshop_.app.notice(Phrase{"Building it. It will open in a window of its own.",
                                    "ビルドしています。べつの ウィンドウが ひらきます。"});
    } catch (const Error& error) {
        pane_.show({{Phrase::same(error.what()), vermilion}});
    }

    void start_check(bool packs) {
        if (checking_.valid()) return;
        pane_.show({{{"Building it, and playing every level…", "ビルドして、すべての レベルを ためしています…"}}});
        mood_ = Mood::smile;
        checking_ = std::async(std::launch::async, check, folder_, packs);
    }

    Workshop& workshop_;
    fs::path folder_;
    Form form_;
    ReadingPane pane_{{400, 140, 840, 488}};
    int pages_ = 1;  // That the form was built for.
    Mood mood_ = Mood::smile;
    ScratchFolder scratch_;
    std::optional<Process> player_;
    std::future<Checked> checking_;
};

}  // namespace

std::unique_ptr<Scene> project_scene(Workshop& workshop, const fs::path& folder) {
    return std::make_unique<ProjectScene>(workshop, folder);
}

}  // namespace ennichi

#include "host/desk/desk.hpp"
#include "host/host.hpp"
#include "system/worker.hpp"
#include "ui/reading_pane.hpp"

#include <future>

namespace ennichi {
namespace {

using namespace palette;

class ChecksScene : public Scene {
public:
    ChecksScene(Host& host, std::vector<Check> checks, std::vector<Choice> choices, std::optional<float> seconds)
        : Scene("checks"), ui_(host.ui()), checks_(std::move(checks)), choices_(std::move(choices)), seconds_(seconds),
          form_(ui_), exact_(host.services.runs.exact()) {}

    void tick(const Input& input) override { form_.tick(input); }

    void advance(double /*seconds*/) override {
        if (!coming_.valid() && found_.size() < checks_.size()) start_next();
        if (coming_.valid() && coming_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) show_next();
        if (pages_built_ != pane_.pager.pages()) build();
        if (seconds_ && seconds_left() <= 0) choose(choices_.front());
    }

    void draw(Canvas& canvas) override {
        draw_night(canvas);
        heading(canvas, "@checks");
        canvas.text(verdict(), {640, 146},
                    {.size = 30, .colour = found_.contains(Health::failed) ? sakura : matcha, .max_width = 1100});
        pane_.draw(canvas);
        form_.draw(canvas);
        if (seconds_)
            canvas.text({"@opens-in", seconds_left()}, {40, 672}, {.size = 24, .align = Align::left, .max_width = 230});
    }

private:
    [[nodiscard]] int seconds_left() const {
        return static_cast<int>(std::ceil(*seconds_ - std::min<double>(age(), ui_.controllers.idle_seconds)));
    }

    [[nodiscard]] Words verdict() const {
        if (found_.size() < checks_.size()) return {"@checking", fmt::format("{} / {}", found_.size(), checks_.size())};
        const int failures = static_cast<int>(found_.count(Health::failed));
        return failures > 0 ? Words("@not-ready", failures) : Words("@ready-to-open");
    }

    void start_next() {
        const Check& check = checks_[found_.size()];
        const auto task = std::make_shared<std::packaged_task<Diagnosis()>>([&check] { return check.run(); });
        coming_ = task->get_future();
        if (check.is_of_a_game && !exact_)
            worker_.post([task] { (*task)(); });
        else
            (*task)();
    }

    void show_next() {
        const Check& check = checks_[found_.size()];
        const auto [health, words] = coming_.get();
        const std::string_view mark = std::array{"○", "△", "×"}[static_cast<int>(health)];
        const auto line = [&](Language language) {
            return fmt::format("{} {}: {}", mark, check.what.in(language), words.in(language));
        };
        found_.emplace(health, Phrase{line(Language::english), line(Language::japanese)});

        std::vector<ReadingPane::Paragraph> paragraphs;
        for (const auto& [its_health, its_line] : found_)
            paragraphs.push_back({its_line, std::array{indigo, ink, vermilion}[static_cast<int>(its_health)]});
        pane_.show(std::move(paragraphs));
    }

    void build() {
        pages_built_ = pane_.pager.pages();
        form_.clear();
        if (!seconds_) form_.back([this] { close(); });
        for (float left = 290; const Choice& choice : choices_) {
            form_.button({left, 636, 460, 70}, choice.label, [this, &choice] { choose(choice); });
            left += 484;
        }
        pane_.pager.add_to(form_, {810, 566, 430, 60});
    }

    void choose(const Choice& choice) {
        close();
        choice.act();
    }

    Ui ui_;
    std::vector<Check> checks_;
    std::vector<Choice> choices_;
    std::optional<float> seconds_;
    std::multimap<Health, Phrase, std::greater<>> found_;
    ReadingPane pane_{{40, 180, 1200, 376}};
    int pages_built_ = 0;
    Form form_;
    bool exact_;  // It waits for each game.
    std::future<Diagnosis> coming_;
    Worker worker_;
};

}  // namespace

SceneRef checks_scene(Host& host, std::vector<Check> checks, std::vector<Choice> choices,
                      std::optional<float> seconds) {
    return std::make_unique<ChecksScene>(host, std::move(checks), std::move(choices), seconds);
}

}  // namespace ennichi

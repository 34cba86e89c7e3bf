// Every mode and game that a lobby can start.
#include "host/game_library.hpp"
#include "host/page.hpp"
#include "host/scenes.hpp"
#include "ui/pager.hpp"

namespace ennichi {
namespace {

using namespace palette;
using Kind = PartyChoice::Kind;

constexpr int game_columns = 6, game_rows = 3;

/// The modes, the shared games, the big games and then the microgames.
std::vector<PartyChoice> choices_in(const Offer& offer) {
    std::vector<PartyChoice> choices{{Kind::party}, {Kind::brief_party}, {Kind::rush}};
    for (const CourseKind kind : {CourseKind::party, CourseKind::full, CourseKind::rush})
        for (const GameRef& game : offer.games) {
            Courses courses = game->courses_of(kind);
            std::erase_if(
                courses, [](const auto& course) { return course->time_limit == 0 || course->time_limit > ticks(120); });
            const bool is_a_big_game = !game->courses_of(CourseKind::full).empty();
            if (kind != CourseKind::party)
                courses.resize(courses.empty() || (kind == CourseKind::rush && is_a_big_game) ? 0 : 1);
            for (const auto& course : courses) choices.push_back({Kind::one_course, RunSpec(game, course, 1, 0)});
        }
    return choices;
}

class PickerScene : public Page {
public:
    PickerScene(Ui ui, GameLibrary& library, std::function<void(const PartyChoice&)> take)
        : Page("party games", ui, "@pick-a-game", Role::choosing), library_(library),
          choices_(choices_in(library.offer())), take_(std::move(take)) {
        pager_.set_items(choices_.size(), game_columns * game_rows);
        build();
    }

private:
    void build() {
        const bool was_on_pager = form_.size() > 0;
        form_.clear();
        form_.back([this] { close(); });
        const int first = pager_.page * game_columns * game_rows,
                  count = std::min<int>(game_columns * game_rows, choices_.size() - first);
        for (int index = 0; index < count; ++index) {
            const PartyChoice& choice = choices_[first + index];
            const int row = index / game_columns;
            form_.add(
                {{34 + index % game_columns * 204, 128 + row * 168, 192, 158},
                 [this, &choice](Canvas& canvas, Rect box, bool focused) { draw_choice(canvas, choice, box, focused); },
                 [this, &choice] {
                     close();
                     take_(choice);
                 }});
        }
        pager_.add_to(form_, {810, 644, 430, 60}, [this] { build(); });
        if (was_on_pager) form_.focus = count;
    }

    void draw_choice(Canvas& canvas, const PartyChoice& choice, Rect box, bool focused) const {
        kit::card(canvas, box, focused ? gold : paper, 18);
        const char* modes_icon = choice.kind == Kind::rush ? "icon-rush" : "icon-party";
        canvas.sprite(choice.course ? library_.icon(*choice.course->game) : modes_icon,
                      Circle{box.at(0.5F, 0) + Vec2{0, 50}, 46});
        canvas.text(choice.title(), box.at(0.5F, 1) - Vec2{0, 52},
                    {.size = 24, .colour = ink, .max_width = box.width - 14});
        const char* modes_sort =
            std::array{"@four-minutes", "@two-minutes", "@last-one-left", ""}[static_cast<int>(choice.kind)];
        canvas.text(choice.course ? sort_of(*choice.course->course) : modes_sort, box.at(0.5F, 1) - Vec2{0, 25},
                    {.size = 22, .colour = vermilion, .max_width = box.width - 14});
    }

    GameLibrary& library_;
    std::vector<PartyChoice> choices_;
    std::function<void(const PartyChoice&)> take_;
    Pager pager_;
};

}  // namespace

SceneRef picker_scene(Ui ui, GameLibrary& library, std::function<void(const PartyChoice&)> take) {
    return std::make_unique<PickerScene>(ui, library, std::move(take));
}

}  // namespace ennichi

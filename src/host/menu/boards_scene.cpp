#include "host/page.hpp"
#include "host/scenes.hpp"

namespace ennichi {
namespace {

class BoardsScene : public Page {
public:
    BoardsScene(Ui ui, const Boards& boards, const Catalogue& catalogue, BoardKey key)
        : Page("boards", ui, board_title(key, catalogue)), boards_(boards), course_(*key.course_in(catalogue)),
          key_(std::move(key)) {}

private:
    void decorate(Canvas& canvas) const override {
        draw_board_card(canvas, {150, 136, 470, 500}, "@todays-best", boards_.board(key_, Period::today), course_);
        draw_board_card(canvas, {660, 136, 470, 500}, "@all-time-best", boards_.board(key_), course_);
        kit::mascot(canvas, {1190, 630}, 0.6F, Mood::joy);
    }

    const Boards& boards_;
    const Course& course_;
    BoardKey key_;
};

}  // namespace

SceneRef boards_scene(Ui ui, const Boards& boards, const Catalogue& catalogue, BoardKey key) {
    return std::make_unique<BoardsScene>(ui, boards, catalogue, std::move(key));
}

}  // namespace ennichi

// Whose booth it is. That is kept in notes, so that every machine that shares the records shows it.
#pragma once

#include "scores/score_book.hpp"
#include "stage/assets.hpp"

namespace ennichi {

class Club {
public:
    Club(ScoreBook& scores, Assets& assets, fs::path data_folder)
        : scores_(scores), assets_(assets), data_folder_(std::move(data_folder)) {}

    [[nodiscard]] std::string text(Note::Kind kind) const { return scores_.notes().text(Note::the_club, kind); }
    void set(Note::Kind kind, const std::string& text) { scores_.add(Note{std::string(Note::the_club), kind, text}); }
    /// Keeps a small, square copy. Throws an Error if it is no picture.
    void set_logo(const fs::path& file);
    /// The name of its sprite; empty if there is none.
    const std::string& logo();

    [[nodiscard]] bool is_known() { return !text(Note::Kind::club_name).empty() || !logo().empty(); }
    /// The logo, name and message on a hanging sign. With none of those, Ennichi's own name.
    void draw_banner(Canvas& canvas, Rect box);

private:
    ScoreBook& scores_;
    Assets& assets_;
    fs::path data_folder_;
    std::string logo_note_, logo_;  // The id of the note that the sprite was made from, and its name.
};

}  // namespace ennichi

// Says where a report was saved, and takes a note to add to it.
#pragma once

#include "records/report.hpp"
#include "ui/app.hpp"
#include "ui/typing.hpp"

namespace ennichi {

class NoteScene : public Scene {
public:
    /// Saves the report at once, with no note, or throws an Error. `hurried` closes it when typing stops.
    NoteScene(App& app, fs::path file, Report report, std::optional<Record> record, bool hurried);
    /// However it is closed, what was typed is kept.
    void closing() override;

    void hear(const Event& event) override;
    void advance(double seconds) override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] bool covers() const override { return false; }
    [[nodiscard]] std::optional<Rect> text_box() const override;

private:
    void draw_note(Canvas& canvas);

    App& app_;
    fs::path file_;
    Report report_;
    std::optional<Record> record_;
    bool hurried_;
    Typing note_{"", Report::longest_note};
    float typed_at_ = 0, scroll_ = 0;
};

/// A key that no binding names, such as F8.
void draw_key(Canvas& canvas, const char* key, Rect box);

}  // namespace ennichi

#pragma once

#include "records/phrase.hpp"
#include "ui/pager.hpp"

namespace ennichi {

/// Long text on a card, a page at a time.
class ReadingPane {
public:
    struct Paragraph {
        Phrase words;
        Colour colour = palette::ink;
    };

    explicit ReadingPane(Rect box) : box_(box) {}

    /// Its count of pages is known only once the text has been drawn.
    Pager pager;

    void show(std::vector<Paragraph> paragraphs) {
        paragraphs_ = std::move(paragraphs);
        pager.page = 0;
    }

    void draw(Canvas& canvas) {
        constexpr float size = 24, line = size * 1.3F;
        kit::card(canvas, box_);
        const Rect inner = box_.shrunk(22);
        const float page_height = std::floor(inner.height / line) * line;
        const auto inside = canvas.clip({box_.x, inner.y, box_.width, page_height});
        float height = 0;
        for (const Paragraph& each : paragraphs_)
            height +=
                canvas.paragraph(each.words, inner.at(0, 0) + Vec2{0, line / 2 + height - pager.page * page_height},
                                 {.size = size,
                                  .colour = each.colour,
                                  .align = Align::left,
                                  .max_width = inner.width,
                                  .outline = palette::none});
        pager.set_pages(static_cast<int>(std::ceil((height - line / 2) / page_height)));
    }

private:
    Rect box_;
    std::vector<Paragraph> paragraphs_;
};

}  // namespace ennichi

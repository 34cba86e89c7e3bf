#pragma once

#include "ui/form.hpp"

#include <fmt/core.h>

namespace ennichi {

/// The arrows and the number that turn the pages of something too long to show at once.
class Pager {
public:
    int page = 0;

    void set_pages(int count) {
        pages_ = std::max(count, 1);
        page = std::min(page, pages_ - 1);
    }
    void set_items(std::size_t count, int on_a_page) {
        set_pages((static_cast<int>(count) + on_a_page - 1) / on_a_page);
    }
    [[nodiscard]] int pages() const { return pages_; }

    /// It adds nothing if there is only one page. `turned` is called after each turn.
    void add_to(Form& form, Rect box, const Form::Action& turned = [] {}) {
        if (pages_ == 1) return;
        form.dial(
            box, "@page", [this] { return Words(fmt::format("{} / {}", page + 1, pages_)); },
            [this, turned](int way) {
                page = wrap(page + way, pages_);
                turned();
            });
    }

private:
    int pages_ = 1;
};

}  // namespace ennichi

// Every change of input in a run, by tick, in the text form that records hold (docs/records.md).
#pragma once

#include <ennichi/input.hpp>

#include <string>
#include <string_view>

namespace ennichi {

class InputWriter {
public:
    /// `input` is that of `tick`, as the game got it; `before` is that of the tick before.
    void add(int tick, const Input& input, const Input& before);
    [[nodiscard]] const std::string& text() const { return text_; }

private:
    std::string text_;
    int last_tick_ = 0;
};

class InputReader {
public:
    /// `text` must outlive the reader. Any call throws an Error where it meets something that no writer wrote.
    explicit InputReader(std::string_view text);

    /// The input of the next tick, from 1.
    Input next();
    /// Throws unless all of `text` is well formed, and within `ticks`.
    static void check(std::string_view text, int ticks);

private:
    void read_gap();
    Input read_change();
    bool accept(char letter);
    int read_number(int limit);
    int read_signed(int limit);
    [[noreturn]] void refuse(std::string_view why) const;

    std::string_view rest_;
    Input steady_;
    int tick_ = 0;
    std::int64_t change_tick_ = 0;  // Negative once there are no more.
};

}  // namespace ennichi

// Every change of input in a run, by tick, in the text form that records hold (docs/records.md).
#pragma once

#include <ennichi/input.hpp>

#include <string>
#include <string_view>

namespace ennichi {

class InputWriter {
public:
    /// Notes the input of the next tick, and gives it as a game gets it: without the menu button, and with the presses
    /// and releases that it implies.
    const Input& add(Input input);

    [[nodiscard]] const std::string& text() const { return text_; }
    /// How many have been added.
    [[nodiscard]] int ticks() const { return ticks_; }

private:
    void write_change(const Input& input, const Input& before);

    std::string text_;
    Input last_;
    int ticks_ = 0, last_change_ = 0;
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
    std::int64_t change_tick_ = 0;  // When the next change comes; negative once there are no more.
};

}  // namespace ennichi

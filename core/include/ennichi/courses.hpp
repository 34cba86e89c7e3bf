// A game that plays its players' own files has `static void read_courses(std::string_view file, CourseShelf&)`.
#pragma once

#include <ennichi/abi.hpp>

#include <string_view>
#include <vector>

namespace ennichi {

class CourseShelf {
public:
    explicit CourseShelf(const abi::Shelf& shelf) : shelf_(shelf) {}

    /// `bytes` come back as `Context::course()`. With no `seconds`, the time limit is that of the game's defaults.
    void add(std::string_view title, std::string_view bytes, int seconds = 0) {
        shelf_.course(shelf_.host, title, bytes, seconds);
    }
    /// Says what is wrong and how to mend it. Line 0 is the file as a whole.
    void fault(int line, std::string_view message) { shelf_.fault(shelf_.host, line, message); }

private:
    const abi::Shelf& shelf_;
};

/// The lines of a text, however it was saved: with or without a BOM, and with LF, CRLF or CR.
std::vector<std::string_view> lines_of(std::string_view text);

}  // namespace ennichi

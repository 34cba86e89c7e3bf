// Reads every line that is drawn, in both languages and with each device in hand.
#pragma once

#include "support/viewer.hpp"

#include <set>

namespace ennichi::test {

class Proofreader : public Viewer {
public:
    Proofreader();
    ~Proofreader();

    /// Text may grow, slide in or be passed by something, so only a fault that is still there a moment later counts.
    void read_screen();
    void read_screen(const Action& opener);
    std::set<std::string> faults_now();
    void report() const { MESSAGE(screens_, " screens, ", all_words_.size(), " different lines"); }

private:
    struct Line {
        std::string words;
        Rect box;
    };

    void read(const abi::Lettering& line, bool fills_the_window);
    void look_for_hidden_lines();

    std::vector<Line> lines_;  // Of the last look, but for those in a preview or on a part of the screen.
    std::set<std::string> all_words_, faults_, reported_;
    int screens_ = 0;
};

}  // namespace ennichi::test

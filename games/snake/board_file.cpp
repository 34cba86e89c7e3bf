#include "board_file.hpp"

#include "board_lines.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <span>

namespace snake {
namespace {

using std::to_string;
constexpr auto not_found = std::string_view::npos;
constexpr std::string_view heads = "^v<>";  // In the order of `ways`.
constexpr const char* if_a_title = "; if this line is a title, put \"title:\" before it";

/// Takes one board's lines, and keeps the first fault among them.
class BoardReader {
public:
    explicit BoardReader(int level) : level_(level) {}

    [[nodiscard]] bool has_lines() const { return line_ > 0; }
    [[nodiscard]] bool has_rows() const { return board_.rows > 0; }

    void read(const Line& line) {
        line_ = line.number;
        made_.text.append(line.text) += '\n';
        switch (line.kind) {
        case Line::Kind::title: return title(line.text);
        case Line::Kind::setting: return setting(line.text);
        case Line::Kind::row: return row(lowered(line.text));
        }
    }

    Listing finish() {
        if (!has_rows()) fault("no board follows this line; put titles and settings above rows such as ..>..#.");
        if (board_.rows == 1) fault(std::string("this row stands alone; join it to its board") + if_a_title);
        if (board_.rows < Board::smallest || board_.columns < Board::smallest) wrong_size();
        if (!has_head_) fault("the board has no dragon; mark its head with > < ^ or v");
        if (board_.quota == 0 && (board_.goal == Goal::race || board_.feeding == Feeding::trail))
            fault("a race or a trail needs a quota; add a line such as \"quota: 5\"");
        if (!made_.fault) measure_dragon();
        if (!made_.fault) check_reach();
        made_.board = board_;
        return made_;
    }

private:
    void fault(std::string message) {
        if (!made_.fault) made_.fault = {line_, std::move(message)};
    }
    void fault_at(Cell cell, const std::string& message) {
        line_ = row_lines_[cell.y];
        fault("column " + to_string(cell.x + 1) + message);
    }
    void wrong_size() {
        fault("a board must be " + to_string(Board::smallest) + " to " + to_string(Board::widest) + " cells wide and " +
              to_string(Board::smallest) + " to " + to_string(Board::tallest) + " high");
    }

    void title(std::string_view line) {
        const auto [name, value] = split_setting(line);
        made_.title = name == "title" ? value : line;
    }

    void setting(std::string_view line) {
        const auto [name, value] = split_setting(line);
        if (has_rows()) fault("this setting comes after the rows; move it above them, under its board's title");
        if (made_.fault) return;
        if (std::ranges::find(given_, name) != given_.end())
            fault(name + " is set twice for this board; keep one line");
        given_.push_back(name);
        if (name == "edges")
            board_.edges = choice<Edges>(value, {"wrap", "walls"});
        else if (name == "food")
            board_.feeding = choice<Feeding>(value, {"chain", "timed", "trail"});
        else if (name == "goal")
            board_.goal = choice<Goal>(value, {"survive", "race"});
        else if (name == "quota")
            board_.quota = numbers(value, 0, 300, true);
        else if (name == "step")
            board_.step_ms = numbers(value, Board::shortest_step_ms, Board::longest_step_ms, true);
        else if (name == "seconds")
            board_.seconds = numbers(value, 5, 600, false);
        else
            unknown_setting(line);
    }

    void unknown_setting(std::string_view line) {
        const std::string meant(setting_meant(line));
        const std::string mend = meant.empty() ? "use title, edges, food, goal, quota, step or seconds, and a colon"
                                               : "write \"" + meant + ":\" and then its value";
        fault("this is not a setting; " + mend + if_a_title);
    }

    template <class Choice>
    Choice choice(std::string_view value, std::initializer_list<std::string_view> names) {
        const auto* const found = std::ranges::find(names, lowered(value));
        if (found != names.end()) return static_cast<Choice>(found - names.begin());
        std::string message = "the value must be one of:";
        for (const std::string_view name : names) (message += ' ') += name;
        fault(message);
        return {};
    }

    /// Reads one number. If `by_level`, there may be three instead, and the one for this level is returned.
    int numbers(std::string_view value, int least, int most, bool by_level) {
        std::vector<int> found;
        while (!value.empty() && found.size() <= 3) {
            int number = -1;
            const char* end = std::from_chars(value.data(), value.data() + value.size(), number).ptr;
            if (number < least || number > most) break;
            found.push_back(number);
            value = trimmed(value.substr(end - value.data()));
        }
        if (value.empty() && found.size() == 1) return found[0];
        if (value.empty() && found.size() == 3 && by_level) return found[level_ - 1];
        fault("the value must be a whole number from " + to_string(least) + " to " + to_string(most) +
              (by_level ? ", or one for each of the three levels with spaces between" : ""));
        return least;
    }

    void row(std::string_view cells) {
        const int width = static_cast<int>(cells.size());
        if (!has_rows()) board_.columns = width;
        row_lines_.push_back(line_);
        const int y = board_.rows++;
        if (const std::size_t odd = cells.find_first_not_of(marks); odd != not_found)
            fault_at(
                {static_cast<int>(odd), y},
                std::string(" holds an unknown mark; use only half-width . # 2 3 = > < ^ v with no spaces or tabs") +
                    if_a_title);
        if (width > Board::widest) wrong_size();
        if (width != board_.columns)
            fault("this row has " + to_string(width) + " cells; give it " + to_string(board_.columns) +
                  " like the first");
        for (int x = 0; x < width && !made_.fault; ++x) mark({x, y}, cells[x]);
        if (board_.rows > Board::tallest) wrong_size();
    }

    void mark(Cell cell, char sign) {
        board_.rocks.push_back(sign == '#' || (sign == '2' && level_ >= 2) || (sign == '3' && level_ >= 3));
        if (sign == '=') body_.push_back(cell);
        if (heads.find(sign) == not_found) return;
        if (has_head_) fault_at(cell, " holds a second head; remove it, or put a title line between two boards");
        has_head_ = true;
        board_.start = cell;
        board_.heading = ways[heads.find(sign)];
    }

    void measure_dragon() {
        const Cell backward = -board_.heading;
        for (Cell cell = board_.start + backward; std::ranges::count(body_, cell) > 0; cell = cell + backward) {
            std::erase(body_, cell);
            ++board_.length;
        }
        if (!body_.empty()) fault_at(body_.front(), " holds a stray =; put the body in a line behind the head");
    }

    void check_reach() {
        const std::vector<int> steps = board_.distances({board_.start}, board_.rocks);
        for (int index = 0; index < board_.size(); ++index)
            if (!board_.rocks[index] && steps[index] == Board::unreachable)
                return fault_at(board_.cell(index),
                                " is walled in, and food could land there; open it or make it rock");
    }

    int level_;
    int line_ = 0;
    Listing made_;
    Board board_;
    bool has_head_ = false;
    std::vector<Cell> body_;
    std::vector<int> row_lines_;
    std::vector<std::string> given_;  ///< The names of the settings read so far.
};

std::vector<Listing> refusal(int line, std::string message) {
    std::vector<Listing> only(1);
    only[0].fault = {line, std::move(message)};
    return only;
}

/// Whether the first of these lines, which comes after a board's rows, begins another board. A title does. A setting
/// does only if a gap parts it from the rows above and it leads on to a title or rows of its own.
bool begins_board(std::span<const Line> lines) {
    if (lines[0].kind != Line::Kind::setting) return lines[0].kind == Line::Kind::title;
    if (!lines[0].after_gap) return false;
    const auto next = std::ranges::find_if(lines, [](const Line& line) { return line.kind != Line::Kind::setting; });
    return next != lines.end() && (next->kind == Line::Kind::row || !next->after_gap);
}

}  // namespace

std::vector<Listing> read_boards(std::string_view file, int level) {
    if (file.find('\0') != not_found) return refusal(0, "this is not UTF-8 text; save it as UTF-8");
    std::vector<Listing> listings;
    BoardReader reader(level);
    const std::vector<Line> lines = sort_lines(file);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const Line& line = lines[index];
        // Asking once for a run of settings keeps a long run from being searched again at each of its lines.
        const bool continues_settings =
            index > 0 && line.kind == Line::Kind::setting && lines[index - 1].kind == line.kind;
        if (reader.has_rows() && !continues_settings && begins_board(std::span(lines).subspan(index))) {
            listings.push_back(reader.finish());
            reader = BoardReader(level);
        }
        if (listings.size() == most_boards)
            return refusal(line.number,
                           "a file may hold " + to_string(most_boards) + " boards; move the rest to another");
        reader.read(line);
    }
    if (reader.has_lines()) listings.push_back(reader.finish());
    return listings;
}

Listing read_listed_board(std::string_view text, int level) {
    const std::vector<Line> lines = sort_lines(text);
    const auto is_row = [&](const Line& line) {
        return line.text.size() == lines.back().text.size() && lowered(line.text).find_first_not_of(marks) == not_found;
    };
    const auto first_row = std::find_if_not(lines.rbegin(), lines.rend(), is_row).base();

    std::map<std::string, Line> settings;  // Of two with one name, the later stands.
    for (const Line& line : std::span(lines.begin(), first_row))
        if (const std::string name = split_setting(line.text).name;
            name != "title" && !name.empty() && setting_meant(name) == name)
            settings[name] = {line.number, line.text, Line::Kind::setting};

    BoardReader reader(level);
    for (const auto& [name, line] : settings) reader.read(line);
    for (const Line& line : std::span(first_row, lines.end())) reader.read({line.number, line.text, Line::Kind::row});
    return reader.finish();
}

}  // namespace snake

#include "json_lines.hpp"

namespace courier {
namespace {

constexpr std::size_t largest_file = std::size_t{256} * 1024;
constexpr int deepest_nesting = 8;

/// Feeds text to the JSON parser, which keeps no positions, and notes the line of the last non-blank byte it took.
struct LineCountingIterator {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    std::string_view rest;
    int* last_line = nullptr;
    int line = 1;

    reference operator*() const { return rest.front(); }
    bool operator==(const LineCountingIterator& other) const { return rest.size() == other.rest.size(); }
    LineCountingIterator& operator++() {
        const bool ends_line = rest.starts_with('\n') || (rest.starts_with('\r') && !rest.starts_with("\r\n"));
        if (ends_line) ++line;
        if (std::string_view(" \t\r\n").find(rest.front()) == std::string_view::npos) *last_line = line;
        rest.remove_prefix(1);
        return *this;
    }
};

/// Follows the parser's events to fill in `Lines`, and refuses repeated keys and deep nesting.
class Tracker {
public:
    explicit Tracker(Lines& lines) : lines_(lines) {}

    void hear(Json::parse_event_t event, const Json& value, int line) {
        using Event = Json::parse_event_t;
        if (event == Event::object_end || event == Event::array_end) return open_.pop_back();
        if (std::ssize(open_) > deepest_nesting)
            throw Fault("nests more than 8 deep, which no course does; check its brackets", line);
        if (event == Event::key) {
            path_ = open_.back().path + '/' + value.get<std::string>();
            if (lines_.contains(path_))
                throw Fault(value.dump() + " is given twice between one pair of braces; keep one", line);
            if (path_.size() > longest_path)
                throw Fault("has a field name that is far too long; check its quotes", line);
        } else if (!open_.empty() && open_.back().is_list) {
            path_ = open_.back().path + '/' + std::to_string(open_.back().items++);
        }
        lines_.try_emplace(path_, line);  // A field keeps the line of its key.
        if (event == Event::object_start || event == Event::array_start)
            open_.push_back({path_, event == Event::array_start});
    }

private:
    static constexpr std::size_t longest_path = 200;

    struct Bracket {
        std::string path;
        bool is_list = false;
        int items = 0;
    };

    Lines& lines_;
    std::vector<Bracket> open_;
    std::string path_;
};

}  // namespace

Json parse(std::string_view text, Lines& lines) {
    if (text.size() > largest_file) throw Fault("is over 256 KiB; split it into smaller files");
    int line = 1;
    Tracker tracker(lines);
    const auto watch = [&](int /*depth*/, Json::parse_event_t event, const Json& value) {
        tracker.hear(event, value, line);
        return true;
    };
    try {
        return Json::parse(LineCountingIterator{text, &line}, LineCountingIterator{}, watch, /*allow_exceptions=*/true,
                           /*ignore_comments=*/true);
    } catch (const Json::parse_error&) {
        throw Fault(R"(is not JSON here; write "name": value with half-width quotes, commas and brackets, )"
                    "and save it as UTF-8",
                    line);
    } catch (const Json::out_of_range&) {
        throw Fault("holds a number that is far too large; the map is 14 by 10", line);
    }
}

}  // namespace courier

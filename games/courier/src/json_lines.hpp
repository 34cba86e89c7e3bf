// Parses JSON and remembers the line of each value, so that a fault can name it.
#pragma once

#include <nlohmann/json.hpp>

#include <map>
#include <stdexcept>

namespace courier {

using Json = nlohmann::json;

struct Fault : std::runtime_error {
    int line;
    explicit Fault(const std::string& message, int at_line = 0) : runtime_error(message), line(at_line) {}
};

/// The line on which each value of a file starts, by a path such as "/0/stars/2/at".
using Lines = std::map<std::string, int>;

/// A value in a file.
struct Node {
    const Json& json;
    const Lines& lines;
    std::string path;

    [[nodiscard]] Node item(std::size_t index) const {
        return {json[index], lines, path + '/' + std::to_string(index)};
    }
    [[nodiscard]] Node field(const char* key) const { return {json[key], lines, path + '/' + key}; }
    [[nodiscard]] int line() const { return lines.at(path); }
    /// For a field that is missing, the line of the object that lacks it.
    [[nodiscard]] int line_of(std::string_view key) const {
        const auto found = lines.find(path + '/' + std::string(key));
        return found == lines.end() ? line() : found->second;
    }
};

/// Allows comments, and fills in `lines`. Throws a Fault.
Json parse(std::string_view text, Lines& lines);

}  // namespace courier

#include "graphics/orientation.hpp"
#include "graphics/svg/xml.hpp"
#include "system/base64.hpp"
#include "system/text.hpp"

#include <libxml/uri.h>

#include <algorithm>
#include <array>
#include <sstream>

namespace ennichi {
namespace {

// What librsvg 2.54 passes over with no error, as found by comparing its pictures with Chromium's.
constexpr std::array elements{"textPath", "set"};
constexpr std::array properties{"animation",  "animation-name",   "rotate",         "scale",
                                "translate",  "transform-origin", "vector-effect",  "pathLength",
                                "textLength", "word-spacing",     "text-transform", "dominant-baseline",
                                "background", "background-color"};
constexpr std::array newer_values{"var(--", "calc(",    "oklch(",    "oklab(",       "3d(",    "circle(",   "ellipse(",
                                  "inset(", "polygon(", "pixelated", "plus-lighter", "@media", "@font-face"};

bool is_among(std::string_view word, const auto& words) { return std::ranges::count(words, word) > 0; }

/// Inkscape writes out every property, most with a value that does nothing.
bool does_nothing(const std::string& value) {
    return value.find_first_not_of("0px. ") == std::string::npos ||
           is_among(value, std::array{"none", "auto", "normal", "transparent", "alphabetic"});
}

/// Each "name: value" of some CSS, even if it is within braces.
std::vector<std::pair<std::string, std::string>> declarations_of(const std::string& css) {
    std::vector<std::pair<std::string, std::string>> found;
    std::istringstream parts(replaced(replaced(css, "{", ";"), "}", ";"));
    for (std::string part; std::getline(parts, part, ';');) {
        const std::size_t colon = std::min(part.find(':'), part.size());
        found.emplace_back(trimmed(part.substr(0, colon)), trimmed(part.substr(std::min(colon + 1, part.size()))));
    }
    return found;
}

std::string gap_in_style(Element element) {
    auto declarations = declarations_of(element.name() == "style" ? element.text() : element.get("style"));
    for (const xmlAttr* attribute = element.node->properties; attribute != nullptr; attribute = attribute->next)
        if (const std::string name(view_of(attribute->name));
            attribute->ns == nullptr && name != "style" && name != "href" && name != "id")
            declarations.emplace_back(name, element.get(name.c_str()));
    for (const auto& [name, value] : declarations) {
        const bool is_of_filter = name == "scale" && element.name().starts_with("fe");
        if (is_among(name, properties) && !does_nothing(value) && !is_of_filter) return name;
        for (const char* mark : newer_values)
            if (name.starts_with(mark) || value.find(mark) != std::string::npos) return mark;
        if (name == "transform" && value.find('%') != std::string::npos) return "translate(%)";
    }
    return "";
}

/// A linked picture is drawn only if it lies in the SVG's own folder or below it.
std::string gap_in_picture(const std::string& link, const fs::path& folder) {
    if (link.starts_with("data:")) {
        constexpr std::size_t enough_for_tags = 90'000;
        const std::string start = from_base64(link.substr(link.find(',') + 1, enough_for_tags));
        if (start.starts_with("RIFF")) return "<image> of a WebP";
        return orientation_of(start) != 1 ? "<image> of a photo that its tag turns" : "";
    }
    const Handle<char, std::free> plain(xmlURIUnescapeString(link.c_str(), 0, nullptr));
    const std::string name = plain ? plain.get() : "";
    std::error_code unreadable;
    const bool is_there = name.find("..") == std::string::npos && path_of(name).is_relative() &&
                          fs::is_regular_file(folder / path_of(name), unreadable);
    return is_there && ending_of(name) != ".webp" ? "" : fmt::format("<image> of {}", abridged(name, 80));
}

std::string gap_in(Element element, const fs::path& folder) {
    const std::string_view name = element.name(), parent = view_of(element.node->parent->name);
    // Within a switch, it is an editor's own data, or has something to stand in for it.
    if (is_among(name, elements) || (name == "foreignObject" && parent != "switch")) return fmt::format("<{}>", name);
    if (name == "symbol" && !element.get("width").empty()) return "<symbol width>";
    if (name == "use" && !element.get("href").starts_with('#')) return "<use> of another file";
    if (name == "text" || name == "tspan")
        for (const char* place : {"x", "y", "dx", "dy"})
            if (trimmed(element.get(place)).find_first_of(", ") != std::string::npos)
                return fmt::format("<{}> with a list for {}", name, place);
    const std::string in_picture = name == "image" ? gap_in_picture(element.get("href"), folder) : "";
    return in_picture.empty() ? gap_in_style(element) : in_picture;
}

}  // namespace

void print_gaps(Element root, const fs::path& folder) {
    for (const Element element : root.all()) {
        const bool is_svg =
            element.node->ns == root.node->ns ||
            view_of(element.node->ns != nullptr ? element.node->ns->href : nullptr).ends_with("2000/svg");
        if (const std::string gap = is_svg ? gap_in(element, folder) : ""; !gap.empty())
            fmt::print("{}: {}\n", xmlGetLineNo(element.node), gap);
    }
}

}  // namespace ennichi

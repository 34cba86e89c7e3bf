// That no SVG is drawn wrongly in silence.
#include "maker/rules.hpp"

namespace ennichi {
namespace {

/// What a browser draws, and librsvg passes over in silence. The second mark, if the file has it, makes the first
/// harmless.
struct Gap {
    std::string_view mark, unless{};
};
constexpr std::array gaps{Gap{"<textPath"}, Gap{"<foreignObject", "<switch"}, Gap{"non-scaling-stroke"}, Gap{"var(--"},
                          Gap{"transform-origin"}};

std::string without_comments(std::string svg) {
    for (std::size_t at = svg.find("<!--"); at != std::string::npos; at = svg.find("<!--", at))
        for (const std::size_t end = std::min(svg.find("-->", at), svg.size()); at < end; ++at)
            if (svg[at] != '\n') svg[at] = ' ';
    return svg;
}

/// A linked picture is drawn only if it lies in the SVG's own folder or below it.
void check_links(Submission& submission, const std::string& name, std::string_view svg) {
    for (std::size_t at = svg.find("<image"); at != std::string_view::npos; at = svg.find("<image", at + 1)) {
        const std::string_view tag = svg.substr(at, svg.find('>', at) - at);
        const std::size_t open = tag.find_first_of("\"'", tag.find("href"));
        if (open == std::string_view::npos) continue;
        const std::string_view link = tag.substr(open + 1, tag.find(tag[open], open + 1) - open - 1);
        const bool is_embedded = link.starts_with("data:") && !link.starts_with("data:image/webp");
        if (is_embedded) continue;
        const std::string beside = slashed((path_of(name).parent_path() / path_of(link)).lexically_normal());
        if (link.find("..") == std::string_view::npos && submission.files.contains(beside) &&
            ending_of(beside) != ".webp")
            continue;
        submission.findings.add("svg", {name, line_of(svg, at)},
                                {"the picture {:.60} will not be drawn\nembed it in the SVG, as a PNG or JPEG",
                                 "画像 {:.60} は描かれません\nPNG か JPEG にして、SVG に埋めこんでください"},
                                link);
    }
}

}  // namespace

void check_drawings(Submission& submission) {
    for (const auto& [name, bytes] : submission.files) {
        if (!name.starts_with("assets/") || ending_of(name) != ".svg") continue;
        const std::string svg = without_comments(bytes);
        check_links(submission, name, svg);
        for (const auto& [mark, unless] : gaps)
            if (const std::size_t at = svg.find(mark);
                at != std::string::npos && (unless.empty() || svg.find(unless) == std::string::npos))
                submission.findings.add(
                    "svg", {name, line_of(svg, at)},
                    {"\"{}\" will not be drawn as a browser draws it\nturn it into paths, or export the picture as PNG",
                     "\"{}\" は、ブラウザと同じには描かれません\nパスに変換するか、PNG で書き出してください"},
                    mark);
    }
}

}  // namespace ennichi

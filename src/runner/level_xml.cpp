#include "runner/level_xml.hpp"

#include "system/json.hpp"
#include "system/text.hpp"

#include <pugixml.hpp>

#include <algorithm>

namespace ennichi {

std::optional<LevelsAsText> levels_in_xml(std::string_view bytes, const std::string& file) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(
        bytes.data(), bytes.size(), pugi::parse_default | pugi::parse_declaration | pugi::parse_ws_pcdata_single);
    const pugi::xml_node root = document.child("SokobanLevels");
    if (!root && document.first_child().type() != pugi::node_declaration) return std::nullopt;
    if (!parsed) {
        const auto line = std::ranges::count(bytes.substr(0, parsed.offset), '\n') + 1;
        throw FileFaults(file,
                         {{static_cast<int>(line), fmt::format("is not well-formed XML: {}", parsed.description())}});
    }
    if (!root) throw FileFaults(file, {{0, "is XML, but not a collection of levels: it has no <SokobanLevels>"}});

    LevelsAsText levels;
    int line = 1;
    const auto add_line = [&](const std::string& text) {
        levels.text += replaced(replaced(text, "\n", " "), "\r", " ") + '\n';
        ++line;
    };
    for (const pugi::xml_node collection : root.children("LevelCollection"))
        for (const pugi::xml_node level : collection.children("Level")) {
            const std::string title = level.attribute("Id").value();
            levels.titles[line] = title.empty() ? std::to_string(levels.titles.size() + 1) : title;
            for (const pugi::xml_node row : level.children("L")) add_line(row.text().get());
            if (!title.empty()) add_line("Title: " + title);
            add_line("");
        }
    return levels;
}

}  // namespace ennichi

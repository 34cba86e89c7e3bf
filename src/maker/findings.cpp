#include "maker/findings.hpp"

#include <algorithm>
#include <charconv>
#include <set>

namespace ennichi {

void Findings::add(Finding finding) {
    const auto here = std::ranges::equal_range(all, finding.place, {}, &Finding::place);
    const auto is_same = [&](const Finding& known) { return known.words.english == finding.words.english; };
    if (std::ranges::none_of(here, is_same)) all.insert(here.end(), std::move(finding));
}

std::vector<std::string> Findings::rules() const {
    std::set<std::string> names;
    for (const Finding& finding : all) names.insert(finding.rule);
    return {names.begin(), names.end()};
}

std::string Findings::report(std::string_view folder, Language language) const {
    const std::string_view mend = language == Language::english ? "\n    Mend: " : "\n    直し方: ";
    std::string text;
    for (const auto& [place, rule, words] : all) {
        const std::size_t start = text.size();
        text += folder;
        if (!place.file.empty()) text += (folder.empty() || folder.ends_with('/') ? "" : "/") + place.file;
        if (place.line > 0) text += fmt::format(":{}", place.line);
        std::string said = words.in(language);
        if (const std::size_t last = said.rfind('\n'); last != std::string::npos) said.replace(last, 1, mend);
        text += fmt::format("{}[{}] {}\n", text.size() > start ? ": " : "", rule, said);
    }
    return printable(text);
}

std::string printable(std::string text) {
    std::ranges::replace_if(text, [](unsigned char byte) { return byte < ' ' && byte != '\n'; }, '?');
    return text;
}

int line_of(std::string_view text, std::size_t offset) {
    return offset == std::string_view::npos ? 0
                                            : 1 + static_cast<int>(std::ranges::count(text.substr(0, offset), '\n'));
}

int line_named_in(std::string_view message) {
    int line = 0;
    if (const std::size_t colon = message.find(':'); colon != std::string_view::npos)
        std::from_chars(message.data() + colon + 1, message.data() + message.size(), line);
    return line;
}

}  // namespace ennichi

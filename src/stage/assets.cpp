#include "stage/assets.hpp"

#include "system/terminal.hpp"

#include <algorithm>

namespace ennichi {

Assets::Assets(Graphics& graphics, const fs::path& folder, const Texts& texts, Assets* shared)
    : graphics_(graphics), folder_(folder), names_(AssetNames::in(folder)), texts_(texts), shared_(shared) {}

fs::path Assets::file_called(std::string_view name, AssetKind kind) const {
    const std::span files = names_.files_called(name, kind);
    return files.empty() ? fs::path() : folder_ / path_of(files.front());
}

void Assets::adopt(const std::string& name, const fs::path& file) { pictures_[name] = graphics_.art.picture(file); }

void Assets::preload() {
    for (const std::string& file : names_.files_of(AssetKind::picture)) find_picture(file);
}

void Assets::preload(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) find_picture(name);
}

bool Assets::loaded() const {
    return std::ranges::all_of(pictures_, [](const auto& entry) { return entry.second->loaded(); });
}

Picture* Assets::find_picture(std::string_view name) {
    if (const auto known = pictures_.find(name); known != pictures_.end()) return known->second.get();
    const fs::path file = file_called(name, AssetKind::picture);
    if (file.empty()) return shared_ != nullptr ? shared_->find_picture(name) : nullptr;
    return pictures_.emplace(name, graphics_.art.picture(file)).first->second.get();
}

Picture& Assets::picture(std::string_view name) {
    if (Picture* found = find_picture(name); found != nullptr && found->readable()) return *found;
    note_missing("sprite", name);
    return *find_picture("missing");
}

std::optional<Box> Assets::frame(std::string_view name, abi::Cell cell) {
    const Size sheet = picture(name).size();
    const bool fits = cell.width > 0 && cell.height > 0 && cell.width <= sheet.width && cell.height <= sheet.height &&
                      cell.gap >= 0 && cell.gap <= sheet.width;
    const int columns = fits ? (sheet.width + cell.gap) / (cell.width + cell.gap) : 0;
    const int rows = fits ? (sheet.height + cell.gap) / (cell.height + cell.gap) : 0;
    if (cell.number >= 0 && cell.number < columns * rows)
        return Box{cell.number % columns * (cell.width + cell.gap), cell.number / columns * (cell.height + cell.gap),
                   cell.width, cell.height};
    note_missing(fmt::format("frame {} among the {} of", cell.number, columns * rows), name);
    return std::nullopt;
}

fs::path Assets::sound(std::string_view name) {
    for (const Assets* assets = this; assets != nullptr; assets = assets->shared_)
        if (fs::path file = assets->file_called(name, AssetKind::sound); !file.empty()) return file;
    if (!name.empty()) note_missing("sound", name);
    return {};
}

Font& Assets::font(std::string_view name) {
    const std::string_view wanted = name.empty() ? "font" : name;
    auto known = fonts_.find(wanted);
    if (const fs::path file = file_called(wanted, AssetKind::font); known == fonts_.end() && !file.empty()) {
        known = fonts_.emplace(wanted, nullptr).first;
        try {
            known->second = graphics_.font_in(file);
        } catch (const Error& error) {
            say(error.what());
        }
    }
    if (known != fonts_.end() && known->second) return *known->second;
    if (name.empty()) return graphics_.font;
    note_missing("font", name);
    return font();
}

std::string_view Assets::translate(std::string_view words, Language language) {
    if (!Phrase::is_key(words)) return Phrase::part_of(words, language);
    for (const Assets* assets = this; assets != nullptr; assets = assets->shared_)
        if (const auto found = assets->texts_.find(words.substr(1)); found != assets->texts_.end())
            return found->second.in(language);
    note_missing("text", words);
    return words;
}

void Assets::note_missing(std::string_view kind, std::string_view name) {
    constexpr std::size_t most_named = 100;
    if (missing_.size() == most_named) return;
    const auto [named, is_news] = missing_.insert(fmt::format("{} \"{}\"", kind, name));
    const bool should_say = shared_ != nullptr ? shared_->names_missing : names_missing;
    if (is_news && should_say) say(fmt::format("{}: there is no {}", utf8(folder_.parent_path()), *named));
}

}  // namespace ennichi

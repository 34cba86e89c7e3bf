#include "stage/assets.hpp"

#include "system/terminal.hpp"

#include <algorithm>

namespace ennichi {

Assets::Assets(Art& art, const fs::path& folder, const Texts& texts, Assets* shared)
    : art_(art), folder_(folder), texts_(texts), shared_(shared) {
    std::error_code fault;
    for (fs::recursive_directory_iterator entry(folder, fault), end; !fault && entry != end; entry.increment(fault))
        adopt(utf8(entry->path().stem()), entry->path());
}

void Assets::adopt(const std::string& name, const fs::path& file) {
    const fs::path ending = file.extension();
    if (ending == ".svg" || ending == ".png") pictures_[name] = {file};
    if (ending == ".notes" || ending == ".wav" || ending == ".ogg") sounds_[name] = file;
}

void Assets::preload() {
    for (const auto& [name, sprite] : pictures_) find_picture(name);
}

void Assets::preload(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) find_picture(name);
}

bool Assets::loaded() const {
    const auto is_loading = [](const auto& entry) { return entry.second.picture && !entry.second.picture->loaded(); };
    return std::ranges::none_of(pictures_, is_loading);
}

Picture* Assets::find_picture(std::string_view name) {
    const auto found = pictures_.find(name);
    if (found == pictures_.end()) return shared_ != nullptr ? shared_->find_picture(name) : nullptr;
    if (!found->second.picture) found->second.picture = art_.picture(found->second.file);
    return found->second.picture.get();
}

Picture& Assets::picture(std::string_view name) {
    if (Picture* found = find_picture(name); found != nullptr && found->natural()) return *found;
    note_missing("sprite", name);
    return *find_picture("missing");
}

const fs::path& Assets::sound(std::string_view name) {
    static const fs::path silence;
    for (const Assets* assets = this; assets != nullptr; assets = assets->shared_)
        if (const auto found = assets->sounds_.find(name); found != assets->sounds_.end()) return found->second;
    if (!name.empty()) note_missing("sound", name);
    return silence;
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

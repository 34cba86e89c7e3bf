#include "stage/asset_names.hpp"

#include "graphics/picture_file.hpp"
#include "graphics/typeface.hpp"
#include "sound/recording.hpp"
#include "system/text.hpp"

#include <algorithm>
#include <set>

namespace ennichi {
namespace {

std::set<std::string> names_for(const std::string& file) {
    std::set<std::string> names;
    for (const std::string& name : {file.substr(file.rfind('/') + 1), file, "assets/" + file})
        names.insert({composed(name), composed(name.substr(0, name.rfind('.')))});
    return names;
}

}  // namespace

std::span<const std::string_view> endings_of(AssetKind kind) {
    if (kind == AssetKind::picture) return picture_endings;
    if (kind == AssetKind::sound) return sound_endings;
    return font_endings;
}

AssetNames::AssetNames(const std::vector<std::string>& files) {
    for (const AssetKind kind : {AssetKind::picture, AssetKind::sound, AssetKind::font}) {
        const std::span endings = endings_of(kind);
        std::set<std::tuple<std::ptrdiff_t, std::ptrdiff_t, std::string>> in_order;
        for (const std::string& file : files)
            if (const auto ending = std::ranges::find(endings, ending_of(file)); ending != endings.end())
                in_order.emplace(std::ranges::count(file, '/'), ending - endings.begin(), file);
        OfKind& found = kinds_[static_cast<int>(kind)];
        for (const auto& [depth, ending, file] : in_order) {
            found.files.push_back(file);
            for (const std::string& name : names_for(file)) found.by_name[name].push_back(file);
        }
    }
}

AssetNames AssetNames::in(const fs::path& folder) {
    std::vector<std::string> files;
    std::error_code fault;
    const std::size_t skipped = slashed(folder / "").size();
    for (fs::recursive_directory_iterator entry(folder, fault), end; !fault && entry != end; entry.increment(fault))
        if (!utf8(entry->path().filename()).starts_with('.')) files.push_back(slashed(entry->path()).substr(skipped));
    return AssetNames(files);
}

std::span<const std::string> AssetNames::files_called(std::string_view name, AssetKind kind) const {
    const auto found = of(kind).by_name.find(composed(name));
    return found != of(kind).by_name.end() ? found->second : std::span<const std::string>();
}

fs::path icon_of(const fs::path& folder) {
    const AssetNames names = AssetNames::in(folder / "assets");
    const std::span icons = names.files_called("icon", AssetKind::picture);
    return icons.empty() ? fs::path() : folder / "assets" / path_of(icons.front());
}

}  // namespace ennichi

// The sprites, sounds, fonts and texts that one game, or the host, can name: its own, and then the shared ones.
#pragma once

#include "catalogue/game.hpp"
#include "graphics/graphics.hpp"
#include "stage/asset_names.hpp"

#include <optional>
#include <set>

namespace ennichi {

class Assets {
public:
    /// Lists what is under `folder`; nothing is loaded yet. `texts` and `shared` must outlive it.
    Assets(Graphics& graphics, const fs::path& folder, const Texts& texts, Assets* shared = nullptr);

    /// Whether to name what is missing on the terminal. A game's assets follow the shared assets' setting instead.
    bool names_missing = true;

    /// Starts to load its own pictures, or those of them that are named.
    void preload();
    void preload(std::initializer_list<std::string_view> names);
    [[nodiscard]] bool loaded() const;
    /// Starts to load a picture from elsewhere, under a name.
    void adopt(const std::string& name, const fs::path& file);

    /// A placeholder for one that is missing.
    Picture& picture(std::string_view name);
    /// Where one frame is in a sheet; nothing if the sheet has no such frame.
    std::optional<Box> frame(std::string_view name, abi::Cell cell);
    /// Empty for one that is missing.
    fs::path sound(std::string_view name);
    /// With no name, or that of one that is missing, the one called "font" or else the house font.
    Font& font(std::string_view name = {});
    std::string_view translate(std::string_view words, Language language);
    /// These two leave out the shared ones.
    [[nodiscard]] bool has_picture(std::string_view name) const {
        return pictures_.contains(name) || !file_called(name, AssetKind::picture).empty();
    }
    [[nodiscard]] bool has_sound(std::string_view name) const { return !file_called(name, AssetKind::sound).empty(); }

    /// What was asked for in vain, such as `sprite "drum"`.
    [[nodiscard]] const std::set<std::string>& missing() const { return missing_; }

private:
    /// Empty if it has none of its own.
    [[nodiscard]] fs::path file_called(std::string_view name, AssetKind kind) const;
    Picture* find_picture(std::string_view name);
    void note_missing(std::string_view kind, std::string_view name);

    Graphics& graphics_;
    fs::path folder_;
    AssetNames names_;
    const Texts& texts_;
    Assets* shared_;
    // These two hold what has been asked for, by name.
    std::map<std::string, std::shared_ptr<Picture>, std::less<>> pictures_;
    std::map<std::string, std::shared_ptr<Font>, std::less<>> fonts_;
    std::set<std::string> missing_;
};

}  // namespace ennichi

// The sprites, sounds and texts that one game, or the host, can name: its own, and then the shared ones.
#pragma once

#include "catalogue/game.hpp"
#include "graphics/art.hpp"

#include <set>

namespace ennichi {

class Assets {
public:
    /// Lists what is under `folder`; nothing is loaded yet. `texts` and `shared` must outlive it.
    Assets(Art& art, const fs::path& folder, const Texts& texts, Assets* shared = nullptr);

    /// Whether to name what is missing on the terminal. A game's assets follow the shared assets' setting instead.
    bool names_missing = true;

    /// Starts to load its own pictures, or those of them that are named.
    void preload();
    void preload(std::initializer_list<std::string_view> names);
    [[nodiscard]] bool loaded() const;
    /// Offers a file from elsewhere under a name.
    void adopt(const std::string& name, const fs::path& file);

    /// A placeholder for one that is missing.
    Picture& picture(std::string_view name);
    /// Empty for one that is missing.
    const fs::path& sound(std::string_view name);
    std::string_view translate(std::string_view words, Language language);
    [[nodiscard]] bool has_picture(std::string_view name) const { return pictures_.contains(name); }
    [[nodiscard]] bool has_sound(std::string_view name) const { return sounds_.contains(name); }

    /// What was asked for in vain, such as `sprite "drum"`.
    [[nodiscard]] const std::set<std::string>& missing() const { return missing_; }

private:
    struct Sprite {
        fs::path file;
        std::shared_ptr<Picture> picture{};
    };

    Picture* find_picture(std::string_view name);
    void note_missing(std::string_view kind, std::string_view name);

    Art& art_;
    fs::path folder_;
    const Texts& texts_;
    Assets* shared_;
    std::map<std::string, Sprite, std::less<>> pictures_;
    std::map<std::string, fs::path, std::less<>> sounds_;
    std::set<std::string> missing_;
};

}  // namespace ennichi

#pragma once

#include "system/files.hpp"

#include <array>
#include <map>
#include <span>

namespace ennichi {

enum class AssetKind : std::uint8_t { picture, sound, font };

/// The best first.
std::span<const std::string_view> endings_of(AssetKind kind);

/// Which of a game's files a name means. "cat", "cat.png", "pets/cat" and "assets/pets/cat.png" are all one picture.
class AssetNames {
public:
    /// By their paths under assets/.
    explicit AssetNames(const std::vector<std::string>& files);
    static AssetNames in(const fs::path& folder);

    /// The best first: in the shallowest folder, and then by its ending.
    [[nodiscard]] std::span<const std::string> files_called(std::string_view name, AssetKind kind) const;
    [[nodiscard]] const std::vector<std::string>& files_of(AssetKind kind) const { return of(kind).files; }

private:
    struct OfKind {
        std::vector<std::string> files;
        std::map<std::string, std::vector<std::string>, std::less<>> by_name;
    };
    [[nodiscard]] const OfKind& of(AssetKind kind) const { return kinds_[static_cast<int>(kind)]; }

    std::array<OfKind, 3> kinds_;
};

/// Empty if the built game in `folder` has none.
fs::path icon_of(const fs::path& folder);

}  // namespace ennichi

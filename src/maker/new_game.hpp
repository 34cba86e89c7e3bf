#pragma once

#include "catalogue/catalogue.hpp"

#include <array>

namespace ennichi {

/// The first is the default. Each is a folder of templates/.
inline constexpr std::array<std::string_view, 5> template_names{"balloon", "platformer", "physics", "rhythm", "versus"};

struct NewGame {
    fs::path folder;
    std::string template_name{template_names.front()};
    std::string author{};   ///< With none, the name that this user logs in with.
    std::string git_url{};  ///< Where its CMake project fetches the SDK from; with none, it finds this Ennichi.
};

fs::path template_folder(std::string_view name);
std::string login_name();
/// It takes no id that is in the `catalogue`. Throws an Error if the folder is there and is not empty.
void make_game(const NewGame& game, const Catalogue& catalogue);

}  // namespace ennichi

// The maker's and the organiser's commands. Each returns the exit status, or throws an Error for status 2.
#pragma once

#include "catalogue/catalogue.hpp"
#include "maker/new_game.hpp"
#include "system/program.hpp"

namespace ennichi {

struct MakerOptions {
    std::string folder, output, id, author, git_url;
    std::string template_name{template_names.front()};
    std::vector<std::string> packages;
    Language language = Language::english;
    fs::path data_folder;
};

int run_new(const Catalogue& catalogue, const MakerOptions& options);
/// With an `output`, a game that passes is packed.
int run_check(const MakerOptions& options);
int run_import(const Catalogue& catalogue, const MakerOptions& options);
int run_remove(const Catalogue& catalogue, const MakerOptions& options);
int run_bundle(const Catalogue& catalogue, const MakerOptions& options);

}  // namespace ennichi

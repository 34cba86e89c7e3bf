#include "host/late_baker.hpp"

#include "graphics/picture_file.hpp"
#include "system/terminal.hpp"
#include "system/text.hpp"

namespace ennichi {

LateBaker::LateBaker(fs::path games) : games_(std::move(games)) {
    worker_.post([this] { bake(); });
}

void LateBaker::bake() const try {
    if (!fs::exists(games_ / "unbaked")) return;
    for (const std::string& name : names_in(games_)) {
        if (stopping_) return;
        const fs::path file = games_ / path_of(name);
        if (ending_of(name) == ".svg" && !fs::exists(baked_copies_of(file)[0])) bake_picture(file, write_durably);
    }
    fs::remove(games_ / "unbaked");
} catch (const std::runtime_error& error) {
    say(error.what());
}

}  // namespace ennichi

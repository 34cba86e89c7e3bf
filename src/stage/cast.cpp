#include "stage/cast.hpp"

namespace ennichi {
namespace {

constexpr std::array<std::string_view, cast_size> animals{"fox", "tanuki", "cat", "rabbit", "kappa", "penguin"};

}  // namespace

Words character_name(int character) { return fmt::format("@{}-name", animals.at(character)); }

void preload_character(Assets& shared, int character) {
    const std::string_view animal = animals.at(character);
    shared.preload({fmt::format("{}-head", animal), fmt::format("{}-band", animal)});
    for (const char* mood : {"smile", "joy", "alarm", "dizzy"})
        for (const char* part : {"body", "happi", "face"})
            shared.preload({fmt::format("{}-{}-{}", animal, mood, part)});
}

}  // namespace ennichi

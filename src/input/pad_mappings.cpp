#include "input/pad_mappings.hpp"

#include "system/handle.hpp"
#include "system/text.hpp"

#include <SDL.h>
#include <ennichi/courses.hpp>

#include <cstring>

namespace ennichi {
namespace {

constexpr std::string_view own_file = "pads.txt", guessed = "Guessed by Ennichi", taught = "Taught to Ennichi";

std::string guid_of(SDL_Joystick* joystick) {
    std::array<char, 33> digits{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick), digits.data(), digits.size());
    return digits.data();
}

std::string this_platform() { return fmt::format("platform:{}", SDL_GetPlatform()); }

/// A pad may have both a stick and a cross. The one that `parts` leave out is taken to be where it usually is.
std::string mapping_of(SDL_Joystick* joystick, std::string_view name, const PadParts& parts) {
    constexpr std::array as_buttons{"dpup", "dpdown", "dpleft", "dpright", "a", "b", "x", "y", "", "start"};
    constexpr std::array as_tilts{"-lefty", "+lefty", "-leftx", "+leftx"};
    std::string mapping = fmt::format("{},{},", guid_of(joystick), name);
    bool has_stick = false, has_cross = false;
    for (const auto& [button, part] : parts) {
        if (part.empty()) continue;
        const bool tilts = button <= Button::right && part.find('a') != std::string::npos;
        has_stick = has_stick || tilts || part.ends_with("a0") || part.ends_with("a1");
        has_cross = has_cross || part.starts_with("h0");
        const int index = static_cast<int>(button);
        mapping += fmt::format("{}:{},", tilts ? as_tilts[index] : as_buttons[index], part);
    }
    if (!has_stick && SDL_JoystickNumAxes(joystick) >= 2) mapping += "leftx:a0,lefty:a1,";
    if (!has_cross && SDL_JoystickNumHats(joystick) > 0) mapping += "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,";
    return mapping + this_platform() + ',';
}

std::string text_in(const fs::path& file) {
    std::error_code absent;
    const std::string text = fs::exists(file, absent) ? read_file(file, 16 * megabyte) : "";
    if (!is_utf8(text)) throw Error("{}: is not UTF-8; save it again with that encoding", utf8(file));
    return text;
}

void load(const fs::path& file, std::vector<std::string>& faults) try {
    const std::string text = text_in(file);
    for (int number = 0; const std::string_view whole : lines_of(text)) {
        ++number;
        const std::string line = trimmed(whole);
        const bool is_for_another =
            line.find("platform:") != std::string::npos && line.find(this_platform()) == std::string::npos;
        if (line.empty() || line.starts_with('#') || is_for_another) continue;
        if (SDL_GameControllerAddMapping(line.c_str()) < 0)
            faults.push_back(fmt::format("{}:{}: is not a pad's mapping", utf8(file), number));
    }
} catch (const Error& error) {
    faults.emplace_back(error.what());
}

/// Pads with no make of their own number their buttons from 1.
std::array<std::string, 4> numbers_on(SDL_GameController* pad) {
    std::array labels = PadModel{}.labels;
    for (int button = 0; button < std::ssize(labels); ++button) {
        const auto bind = SDL_GameControllerGetBindForButton(pad, static_cast<SDL_GameControllerButton>(button));
        if (bind.bindType == SDL_CONTROLLER_BINDTYPE_BUTTON) labels[button] = std::to_string(bind.value.button + 1);
    }
    return labels;
}

/// Bottom, right, left and top. A Joy-Con alone is held sideways.
std::array<std::string, 4> labels_on(SDL_GameController* pad, bool mapped_by_us) {
    std::array<std::string, 4> nintendo{"B", "A", "Y", "X"};
    // SDL marks so the mappings of all pads that are lettered as Nintendo's are.
    const Handle<char, SDL_free> mapping(SDL_GameControllerMapping(pad));
    if (mapping && std::strstr(mapping.get(), SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS) != nullptr) return nintendo;
    switch (SDL_GameControllerGetType(pad)) {
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return nintendo;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_LEFT: return {"▼", "▶", "◀", "▲"};
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_RIGHT: return {"A", "X", "B", "Y"};
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5: return {"×", "○", "□", "△"};
    case SDL_CONTROLLER_TYPE_UNKNOWN: return numbers_on(pad);
    case SDL_CONTROLLER_TYPE_VIRTUAL: return mapped_by_us ? numbers_on(pad) : PadModel{}.labels;
    default: return PadModel{}.labels;
    }
}

std::string or_empty(const char* text) { return text != nullptr ? text : ""; }

}  // namespace

std::vector<std::string> load_pad_mappings(const fs::path& data_folder) {
    std::vector<std::string> faults;
    load(data_folder / "gamecontrollerdb.txt", faults);
    load(data_folder / own_file, faults);
    return faults;
}

void remember_pad(int id, const PadParts& parts, const fs::path& data_folder) {
    SDL_Joystick* joystick = SDL_JoystickFromInstanceID(id);
    if (joystick == nullptr) throw Error("the pad was unplugged");
    const std::string mapping = mapping_of(joystick, taught, parts);
    SDL_GameControllerAddMapping(mapping.c_str());
    // SDL tells of it only if it replaces a mapping, and not if it is more exact than the one in use.
    SDL_Event changed{.cdevice = {.type = SDL_CONTROLLERDEVICEREMAPPED, .which = id}};
    SDL_PushEvent(&changed);

    const std::string before = text_in(data_folder / own_file);
    std::string others;
    for (const std::string_view line : lines_of(before))
        if (!line.empty() && !line.starts_with(guid_of(joystick))) others.append(line).append("\n");
    write_durably(data_folder / own_file, others + mapping + '\n');
}

bool guess_mapping(SDL_Joystick* joystick) {
    const int count = SDL_JoystickNumButtons(joystick);
    if (count < 2) return false;  // Such as a laptop's tilt sensor.
    PadParts parts;
    for (int index = 0; index < std::min(count, 4); ++index)
        parts[static_cast<Button>(static_cast<int>(Button::a) + index)] = fmt::format("b{}", index);
    constexpr int usual_start = 9;
    if (count > 4) parts[Button::menu] = fmt::format("b{}", std::min(count - 1, usual_start));
    return SDL_GameControllerAddMapping(mapping_of(joystick, guessed, parts).c_str()) >= 0;
}

PadModel model_of(SDL_GameController* pad) {
    const std::string mapped_as = or_empty(SDL_GameControllerName(pad));
    return {or_empty(SDL_JoystickName(SDL_GameControllerGetJoystick(pad))),
            labels_on(pad, mapped_as == guessed || mapped_as == taught), mapped_as == guessed};
}

}  // namespace ennichi

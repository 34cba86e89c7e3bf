#include "ui/typing.hpp"

#include "system/text.hpp"

namespace ennichi {

Typing::Heard Typing::hear(const Event& event) {
    using Kind = Event::Kind;
    if (event.kind == Kind::typed) return type(event.text) ? Heard::typing : Heard::too_much;
    if (event.kind == Kind::composing) {
        composing = event.text;
        return composing.empty() ? Heard::nothing : Heard::typing;
    }
    // Some systems pass on the keys that an input method has used.
    if (!composing.empty() && event.from.device == Device::keyboard) return Heard::typing;
    if (event.kind == Kind::erase) {
        const std::u32string characters = characters_of(text);
        if (!characters.empty()) text = text_of(characters.substr(0, characters.size() - 1));
        return Heard::typing;
    }
    const bool is_enter = event.kind == Kind::key && (event.text == "Return" || event.text == "Keypad Enter");
    return is_enter ? Heard::enter : Heard::nothing;
}

bool Typing::type(std::string more) {
    composing.clear();
    std::erase_if(more, [](unsigned char letter) { return letter < ' '; });
    if (text.size() + more.size() > most_bytes) return false;
    text += more;
    return true;
}

}  // namespace ennichi

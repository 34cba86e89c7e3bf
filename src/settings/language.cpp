#include "settings/language.hpp"

#include "system/handle.hpp"

#include <SDL_locale.h>

namespace ennichi {

Language system_language() {
    const Handle<SDL_Locale, SDL_free> locales(SDL_GetPreferredLocales());
    const bool japanese = locales && locales->language != nullptr && std::string_view(locales->language) == "ja";
    return japanese ? Language::japanese : Language::english;
}

Language language_or_system(std::string_view name) {
    if (name == "en") return Language::english;
    return name == "ja" ? Language::japanese : system_language();
}

}  // namespace ennichi

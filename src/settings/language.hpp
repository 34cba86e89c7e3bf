// Which language to speak when nobody has chosen one.
#pragma once

#include "records/phrase.hpp"

namespace ennichi {

Language system_language();
/// "en" or "ja". Anything else, such as nothing, is the system's.
Language language_or_system(std::string_view name);

inline Language other_than(Language language) {
    return language == Language::english ? Language::japanese : Language::english;
}

}  // namespace ennichi

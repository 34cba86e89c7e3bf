#pragma once

#include <string>
#include <string_view>

namespace ennichi {

inline constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

std::string base64(std::string_view bytes);
/// Whatever is not a digit is passed over.
std::string from_base64(std::string_view text);

}  // namespace ennichi

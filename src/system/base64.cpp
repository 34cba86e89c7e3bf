#include "system/base64.hpp"

#include <cstdint>

namespace ennichi {

std::string base64(std::string_view bytes) {
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::string_view group = bytes.substr(at, 3);
        std::uint32_t bits = 0;
        for (std::size_t index = 0; index < group.size(); ++index)
            bits |= std::uint32_t{static_cast<unsigned char>(group[index])} << (16 - 8 * index);
        for (std::size_t index = 0; index < 4; ++index) {
            const std::uint32_t six_bits = (bits >> (18 - 6 * index)) & 0b111111;
            const bool is_padding = index > group.size();
            text += is_padding ? '=' : base64_digits[six_bits];
        }
    }
    return text;
}

std::string from_base64(std::string_view text) {
    std::string bytes;
    std::uint32_t bits = 0;
    unsigned count = 0;
    for (const char digit : text) {
        const std::size_t value = base64_digits.find(digit);
        if (value == std::string_view::npos) continue;
        bits = bits << 6U | value;
        count += 6;
        if (count < 8) continue;
        count -= 8;
        bytes += static_cast<char>(bits >> count);
    }
    return bytes;
}

}  // namespace ennichi

#include "system/text.hpp"

#include "system/handle.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#ifdef _WIN32
#include <windows.h>
#else
#include <iconv.h>
#endif

namespace ennichi {
namespace {

constexpr char32_t replacement_character = U'\uFFFD';

struct Decoded {
    utf8proc_int32_t character = -1;  ///< Negative if the bytes are not UTF-8.
    std::size_t size = 1;
};

Decoded first_character(std::string_view bytes) {
    Decoded first;
    const utf8proc_ssize_t size =
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(bytes.data()), std::ssize(bytes), &first.character);
    if (size > 0) first.size = size;
    return first;
}

std::string in_form(utf8proc_uint8_t* (*form)(const utf8proc_uint8_t*), std::string_view text) {
    const std::string valid = text_of(characters_of(text));
    const Handle<utf8proc_uint8_t, std::free> normal(form(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())));
    if (!normal) throw std::bad_alloc();
    return reinterpret_cast<const char*>(normal.get());
}

}  // namespace

std::size_t end_of_utf8(std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size();) {
        const auto [character, size] = first_character(bytes.substr(at));
        if (character <= 0) return at;
        at += size;
    }
    return std::string_view::npos;
}

std::u32string characters_of(std::string_view text) {
    std::u32string characters;
    while (!text.empty()) {
        const auto [character, size] = first_character(text);
        characters += character >= 0 ? static_cast<char32_t>(character) : replacement_character;
        text.remove_prefix(size);
    }
    return characters;
}

std::string text_of(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        std::array<utf8proc_uint8_t, 4> bytes{};
        const utf8proc_ssize_t size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(character), bytes.data());
        text.append(bytes.begin(), bytes.begin() + size);
    }
    return text;
}

std::string with_plain_typing(std::string_view bytes) {
    if (!is_utf8(bytes)) return std::string(bytes);
    std::u32string characters = characters_of(bytes);
    for (char32_t& character : characters) {
        if (character == U'　') character = U' ';
        if (character == U'：') character = U':';
        if (character >= U'０' && character <= U'９') character = U'0' + (character - U'０');
    }
    return text_of(characters);
}

std::string normalised(std::string_view text) { return in_form(utf8proc_NFKC, text); }

std::string composed(std::string_view text) {
    const bool is_ascii = std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; });
    return is_ascii || !is_utf8(text) ? std::string(text) : in_form(utf8proc_NFC, text);
}

std::string from_shift_jis(std::string_view bytes) {
#ifdef _WIN32
    std::wstring wide(bytes.size(), 0);
    const int size = static_cast<int>(bytes.size());
    wide.resize(MultiByteToWideChar(932, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size));
    return wide.empty() ? std::string(bytes) : text_of(std::u32string(wide.begin(), wide.end()));
#else
    std::string source(bytes), text(3 * bytes.size(), '\0');
    char *from = source.data(), *to = text.data();
    std::size_t unread = source.size(), room = text.size();
    const Handle<void, iconv_close> converter(iconv_open("UTF-8", "CP932"));
    iconv(converter.get(), &from, &unread, &to, &room);
    return unread > 0 ? source : text.substr(0, text.size() - room);
#endif
}

std::string abridged(std::string_view text, std::size_t most_bytes) {
    constexpr std::string_view ellipsis = "…";
    if (text.size() <= most_bytes) return std::string(text);
    std::size_t end = most_bytes - ellipsis.size();
    while (end > 0 && first_character(text.substr(end)).character < 0) --end;
    return std::string(text.substr(0, end)).append(ellipsis);
}

std::string trimmed(std::string_view text) {
    constexpr std::u32string_view spaces = U" \t\r\n　";
    std::u32string characters = characters_of(text);
    characters.erase(characters.find_last_not_of(spaces) + 1);
    return text_of(characters.erase(0, characters.find_first_not_of(spaces)));
}

std::string lower_case(std::string text) {
    for (char& letter : text)
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    return text;
}

std::string replaced(std::string_view text, std::string_view old, std::string_view fresh) {
    std::string result;
    for (std::size_t at = text.find(old); at != std::string_view::npos; at = text.find(old)) {
        result.append(text.substr(0, at)).append(fresh);
        text.remove_prefix(at + old.size());
    }
    return result.append(text);
}

}  // namespace ennichi

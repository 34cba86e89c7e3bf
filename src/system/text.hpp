// Text, which is UTF-8 everywhere. text.cpp is the one place that knows how that is encoded.
#pragma once

#include <string>
#include <string_view>

namespace ennichi {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// The offset of the first byte that is not UTF-8 text, as a zero byte is not; npos if there is none.
std::size_t end_of_utf8(std::string_view bytes);
inline bool is_utf8(std::string_view bytes) { return end_of_utf8(bytes) == std::string_view::npos; }

/// A byte that is not UTF-8 becomes U+FFFD.
std::u32string characters_of(std::string_view text);
std::string text_of(std::u32string_view characters);

/// Makes plain the full-width spaces, colons and digits that a Japanese keyboard types unasked. Bytes that are not
/// UTF-8 text come back as they are.
std::string with_plain_typing(std::string_view bytes);
/// Unicode's NFKC: full-width letters and half-width or decomposed kana all become their ordinary forms.
std::string normalised(std::string_view text);

/// Unicode's NFC: "か" and a separate dakuten, as a Mac writes in the names of files, become "が".
std::string composed(std::string_view text);
/// Bytes that are not Shift-JIS come back as they are.
std::string from_shift_jis(std::string_view bytes);
/// If it has more than `most_bytes`, as many whole characters as fit with "…" after them.
std::string abridged(std::string_view text, std::size_t most_bytes);

/// Without the spaces at its ends, full-width ones too.
std::string trimmed(std::string_view text);
/// Of the letters A to Z.
std::string lower_case(std::string text);
std::string replaced(std::string_view text, std::string_view old, std::string_view fresh);
inline std::string_view first_line(std::string_view text) { return text.substr(0, text.find('\n')); }

/// As "a, b, c".
std::string listed(const auto& names) {
    std::string list;
    for (const auto& name : names) list.append(list.empty() ? "" : ", ").append(name);
    return list;
}

}  // namespace ennichi

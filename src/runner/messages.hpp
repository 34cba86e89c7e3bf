// Requests and replies as bytes: each is its size, its place in its variant, and its fields.
#pragma once

#include "runner/protocol.hpp"
#include "system/channel.hpp"

namespace ennichi {

inline constexpr std::size_t largest_message = 64 * megabyte;

/// Puts the message in `bytes`, in place of what was there. It allocates only if they need more room.
void encode(const Request& request, std::string& bytes);
void encode(const Reply& reply, std::string& bytes);

/// These take a message without its size, and throw an Error if it is damaged. Every number in a reply is checked to be
/// one that the host can safely use.
Request decode_request(std::string_view bytes);
Reply decode_reply(std::string_view bytes);

/// Cuts a channel's bytes into messages.
class MessageReader {
public:
    explicit MessageReader(const Channel& channel) : channel_(channel) {}
    /// Blocks. What it gives lasts until the next call, and is nothing once the other end has closed. Throws an Error
    /// for a message that is too large.
    std::optional<std::string_view> next();

private:
    bool fill(std::size_t size);

    const Channel& channel_;
    std::string buffer_;
    std::size_t begin_ = 0, end_ = 0;  // Of the bytes in it that are read and not yet given.
};

}  // namespace ennichi

// A stream of bytes in both directions, between a process and a child that it starts.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

namespace ennichi {

/// One end. One thread may read while another writes.
class Channel {
public:
    /// Both ends of a new one. Throws an Error if the system has none to spare.
    static std::pair<Channel, Channel> open();
    /// In a child: the end whose `name` its parent has put on its command line.
    explicit Channel(std::string_view name);
    Channel(Channel&& other) noexcept
        : in_(std::exchange(other.in_, closed)), out_(std::exchange(other.out_, closed)) {}
    ~Channel();

    [[nodiscard]] std::string name() const;
    /// Lets the next child have this end. Only Process calls it.
    void make_inheritable() const;

    /// Blocks until all is written, and allocates nothing. False once the other end has closed.
    bool write(std::string_view bytes) const;
    /// Blocks until there is something, and gives its size; 0 once the other end has closed.
    [[nodiscard]] std::size_t read(std::span<char> into) const;

private:
    static constexpr std::intptr_t closed = -1;
    Channel(std::intptr_t in, std::intptr_t out) : in_(in), out_(out) {}

    std::intptr_t in_ = closed, out_ = closed;  // Two pipes on Windows, and one socket elsewhere.
};

}  // namespace ennichi

#include "system/channel.hpp"

#include "system/error.hpp"

#include <array>
#include <charconv>
#include <system_error>

#ifdef _WIN32
#include <windows.h>
#else
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace ennichi {
namespace {

[[noreturn]] void cannot_open(int reason) {
    throw Error("no channel to a child process can be opened: {}", std::system_category().message(reason));
}

}  // namespace

Channel::Channel(std::string_view name) {
    const std::size_t comma = name.find(',');
    if (comma == std::string_view::npos) throw Error("\"{}\" names no channel; only Ennichi itself gives one", name);
    const auto read = [](std::string_view digits, auto& end) {
        std::from_chars(digits.data(), digits.data() + digits.size(), end);
    };
    read(name.substr(0, comma), in_);
    read(name.substr(comma + 1), out_);
}

std::string Channel::name() const { return fmt::format("{},{}", in_, out_); }

#ifdef _WIN32

namespace {

HANDLE handle_of(std::intptr_t id) { return reinterpret_cast<HANDLE>(id); }

/// The end to read, and the end to write.
std::pair<std::intptr_t, std::intptr_t> open_pipe() {
    constexpr DWORD capacity = 1 << 18;
    HANDLE in = nullptr, out = nullptr;
    if (!CreatePipe(&in, &out, nullptr, capacity)) cannot_open(static_cast<int>(GetLastError()));
    return {reinterpret_cast<std::intptr_t>(in), reinterpret_cast<std::intptr_t>(out)};
}

}  // namespace

std::pair<Channel, Channel> Channel::open() {
    const auto [first_in, second_out] = open_pipe();
    const auto [second_in, first_out] = open_pipe();
    return {Channel(first_in, first_out), Channel(second_in, second_out)};
}

Channel::~Channel() {
    for (const std::intptr_t id : {in_, out_})
        if (id != closed) CloseHandle(handle_of(id));
}

void Channel::make_inheritable() const {
    for (const std::intptr_t id : {in_, out_})
        SetHandleInformation(handle_of(id), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
}

bool Channel::write(std::string_view bytes) const {
    DWORD written = 0;
    return WriteFile(handle_of(out_), bytes.data(), static_cast<DWORD>(bytes.size()), &written, nullptr);
}

std::size_t Channel::read(std::span<char> into) const {
    DWORD size = 0;
    return ReadFile(handle_of(in_), into.data(), static_cast<DWORD>(into.size()), &size, nullptr) ? size : 0;
}

#else

std::pair<Channel, Channel> Channel::open() {
#ifdef SOCK_CLOEXEC
    constexpr int kind = SOCK_STREAM | SOCK_CLOEXEC;
#else
    constexpr int kind = SOCK_STREAM;
#endif
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, kind, 0, ends.data()) != 0) cannot_open(errno);
    return {Channel(ends[0], ends[0]), Channel(ends[1], ends[1])};
}

Channel::~Channel() {
    if (in_ != closed) close(static_cast<int>(in_));
}

void Channel::make_inheritable() const { fcntl(static_cast<int>(in_), F_SETFD, 0); }

bool Channel::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = send(static_cast<int>(out_), bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    return true;
}

std::size_t Channel::read(std::span<char> into) const {
    while (true) {
        const ssize_t size = ::read(static_cast<int>(in_), into.data(), into.size());
        if (size >= 0) return size;
        if (errno != EINTR) return 0;
    }
}

#endif

}  // namespace ennichi

#pragma once

#include "runner/child/guard.hpp"
#include "runner/messages.hpp"
#include "system/vitals.hpp"

#include <chrono>

namespace ennichi {

/// The runner's end of the channel. Once the host has closed its own, there is nothing left to do, and these exit.
class HostLink {
public:
    explicit HostLink(const Channel& channel) : channel_(channel), reader_(channel) {}

    Request receive() {
        flush();
        const guard::Waiting waiting;
        const std::optional<std::string_view> message = reader_.next();
        if (!message) exit_at_once(EXIT_SUCCESS);
        return decode_request(*message);
    }

    void send(const Reply& reply) {
        add(reply);
        flush();
    }

    /// For a stream of replies, where waking the host for each would cost more than a short job. The first ever goes at
    /// once, so a runner that dies before the host has heard anything died in its first job.
    void send_soon(const Reply& reply) {
        add(reply);
        if (Clock::now() >= next_flush_) flush();
    }

    /// What `send_soon` is holding back.
    [[nodiscard]] const std::string& unsent() const { return unsent_; }

private:
    using Clock = std::chrono::steady_clock;

    void add(const Reply& reply) {
        encode(reply, bytes_);
        unsent_ += bytes_;
    }

    void flush() {
        if (unsent_.empty()) return;
        const guard::Waiting waiting;
        if (!channel_.write(unsent_)) exit_at_once(EXIT_SUCCESS);
        unsent_.clear();
        next_flush_ = Clock::now() + std::chrono::milliseconds(1);
    }

    const Channel& channel_;
    MessageReader reader_;
    std::string bytes_, unsent_;
    Clock::time_point next_flush_;
};

}  // namespace ennichi

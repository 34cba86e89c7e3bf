#pragma once

#include "runner/child/guard.hpp"
#include "runner/messages.hpp"
#include "system/vitals.hpp"

namespace ennichi {

/// The runner's end of the channel. Once the host has closed its own, there is nothing left to do, and these exit.
class HostLink {
public:
    explicit HostLink(const Channel& channel) : channel_(channel), reader_(channel) {}

    Request receive() {
        const guard::Waiting waiting;
        const std::optional<std::string_view> message = reader_.next();
        if (!message) exit_at_once(EXIT_SUCCESS);
        return decode_request(*message);
    }

    void send(const Reply& reply) {
        encode(reply, bytes_);
        const guard::Waiting waiting;
        if (!channel_.write(bytes_)) exit_at_once(EXIT_SUCCESS);
    }

private:
    const Channel& channel_;
    MessageReader reader_;
    std::string bytes_;
};

}  // namespace ennichi

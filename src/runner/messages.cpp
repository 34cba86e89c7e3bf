#include "runner/messages.hpp"

#include "system/call_stack.hpp"

#include <algorithm>

namespace ennichi {
namespace {

using Size = std::uint32_t;

template <class Message>
void encode_any(const Message& message, std::string& bytes) {
    bytes.assign(sizeof(Size), '\0');
    WireWriter wire(bytes);
    wire(static_cast<std::uint8_t>(message.index()));
    std::visit(wire, message);
    const auto size = static_cast<Size>(bytes.size() - sizeof(Size));
    std::memcpy(bytes.data(), &size, sizeof size);
}

/// An empty message of the kind that has this place in the variant.
template <class Message, std::size_t tried = 0>
Message message_of_kind(std::size_t place) {
    if constexpr (tried + 1 < std::variant_size_v<Message>)
        if (place != tried) return message_of_kind<Message, tried + 1>(place);
    WireReader::expect(place == tried);
    return Message(std::in_place_index<tried>);
}

template <class Message>
Message decode_any(std::string_view bytes) {
    WireReader wire(bytes);
    std::uint8_t place = 0;
    wire(place);
    auto message = message_of_kind<Message>(place);
    std::visit(wire, message);
    WireReader::expect(wire.at_end());
    return message;
}

void check(const RunProgress& progress) {
    constexpr int latest_tick = 2 * longest_run;  // An outro goes on for as long as it is shown.
    const RunStatus& status = progress.status;
    WireReader::expect(status.end_tick >= 0 && status.end_tick <= status.tick && status.tick <= latest_tick);
    const abi::Seating& seating = status.seating;
    WireReader::expect(seating.count >= 1 && seating.count <= most_players && seating.teams >= 0 && seating.teams <= 2);
    constexpr int largest_score = INT32_MAX / most_players;  // So that a team's can be added up.
    for (const abi::SeatState& seat : seating.seats)
        WireReader::expect((seat.team == 0 || seat.team == 1) && seat.score >= -largest_score &&
                           seat.score <= largest_score && seat.gained_at >= 0 && seat.lost_at >= 0);
    WireReader::expect(status.result().ticks <= longest_run);
    WireReader::expect(status.ticks_left >= abi::RunState::untimed && status.ticks_left <= longest_run);
    WireReader::expect(!progress.failure || progress.failure->stack.size() <= deepest_stack);
    WireReader::expect(progress.cues.size() <= Cue::most_in_a_reply);
    for (const Cue& cue : progress.cues)
        WireReader::expect(cue.words.size() <= Cue::longest_words && cue.tick >= 0 && cue.tick <= status.tick);
}

}  // namespace

void encode(const Request& request, std::string& bytes) { encode_any(request, bytes); }
void encode(const Reply& reply, std::string& bytes) { encode_any(reply, bytes); }

Request decode_request(std::string_view bytes) { return decode_any<Request>(bytes); }

Reply decode_reply(std::string_view bytes) {
    auto reply = decode_any<Reply>(bytes);
    if (const auto* progress = std::get_if<RunProgress>(&reply)) check(*progress);
    if (const auto* drawing = std::get_if<Drawing>(&reply)) drawing->list.check();
    return reply;
}

std::optional<std::string_view> MessageReader::next() {
    Size size = 0;
    if (!fill(sizeof size)) return std::nullopt;
    std::memcpy(&size, buffer_.data() + begin_, sizeof size);
    WireReader::expect(size <= largest_message);
    begin_ += sizeof size;
    if (!fill(size)) return std::nullopt;
    const std::string_view message(buffer_.data() + begin_, size);
    begin_ += size;
    return message;
}

/// Reads until at least `size` bytes are waiting. False if the channel closes first.
bool MessageReader::fill(std::size_t size) {
    if (end_ - begin_ >= size) return true;
    constexpr std::size_t smallest_buffer = 1 << 14;
    std::memmove(buffer_.data(), buffer_.data() + begin_, end_ - begin_);
    end_ -= begin_;
    begin_ = 0;
    buffer_.resize(std::max({buffer_.size(), size, smallest_buffer}));
    while (end_ < size) {
        const std::size_t read = channel_.read(std::span(buffer_).subspan(end_));
        if (read == 0) return false;
        end_ += read;
    }
    return true;
}

}  // namespace ennichi

// The sources of input that are not people: records and bots.
#pragma once

#include "runner/protocol.hpp"

#include <memory>

namespace ennichi {

class InputSource {
public:
    virtual ~InputSource() = default;
    /// The input that follows `last`, which was that of `tick`; nothing while a bot thinks.
    virtual std::optional<Input> next(int tick, const Input& last) = 0;
};

std::vector<std::string> own_bots_of(const abi::Module& module);
RunStatus::StandIn stand_in_for(const Driver& driver, const abi::Module& module);
/// A bot that the game does not have is a failure, though not the game's.
std::unique_ptr<InputSource> make_driver(const Start& start, int seat, const abi::Module& module, const void* game);

}  // namespace ennichi

#pragma once

#include "runner/child/host_link.hpp"
#include "runner/child/run.hpp"

#include <unordered_map>

namespace ennichi {

/// The runner's side of a Canvas. It notes what a game draws, and asks the host what it has not asked before.
class Recorder {
public:
    explicit Recorder(HostLink& host) : host_(host) {}

    /// Has the game draw, and sends the Drawing.
    void draw(Run& run, const Draw& request);

private:
    abi::Surface surface_for(const Draw& request);
    const Answer& ask(Question::Kind kind, abi::Bytes words, float width = 0, Language language = {});

    HostLink& host_;
    const Draw* request_ = nullptr;
    Reply reply_ = Drawing{};  // Kept from frame to frame, with the room that its list has grown.
    DrawList& list_ = std::get<Drawing>(reply_).list;
    std::unordered_map<std::string, Answer> answers_;
    std::string key_, font_;
    int questions_left_ = 0;
    Answer guess_;
};

}  // namespace ennichi

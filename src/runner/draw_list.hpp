// One picture, as the calls that a game made to draw it. The runner writes it, and the host plays it to a real surface.
#pragma once

#include <ennichi/abi.hpp>

#include <functional>
#include <string>

namespace ennichi {

class DrawList {
public:
    /// Calls past this size are left out. Ten thousand sprites take under a twentieth of it.
    static constexpr std::size_t largest = 16 << 20;
    /// A longer line ends in "…".
    static constexpr std::size_t longest_words = 20'000;

    // For the runner. A call with a number that is not finite is left out, since it has no place on the screen.
    void clear() { bytes_.clear(); }
    void clip(Rect box);
    void fill(const abi::Fill& fill);
    void sprite(abi::Sprite sprite);
    void frame(abi::Sprite sprite, abi::Cell cell);
    void lettering(abi::Lettering lettering);
    void font(abi::Bytes name);
    void camera(const Transform& to_screen);
    void cues();

    // For the host.
    /// Throws an Error if it is damaged. Only one that has passed may be played.
    void check() const;
    /// Makes its calls on `surface`, for as long as `keep_going` says so. That is asked every few calls.
    void play(const abi::Surface& surface, const std::function<bool()>& keep_going) const;

    void fields(auto& wire) { wire(bytes_); }

private:
    enum class Step : std::uint8_t { clip, fill, sprite, frame, lettering, font, camera, cues };
    void add(Step step, const auto&... values);

    std::string bytes_;
};

/// A surface that paints nothing, and makes up the answers to questions.
abi::Surface blank_surface();

}  // namespace ennichi

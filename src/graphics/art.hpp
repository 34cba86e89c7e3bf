// Sprites, each at the sizes that it is being shown at. A size that stays is drawn afresh off the frame; until then,
// and while a sprite grows or shrinks, the nearest one is stretched.
#pragma once

#include "graphics/image.hpp"
#include "system/worker.hpp"

#include <future>
#include <map>

namespace ennichi {

class Art;

class Picture {
public:
    Picture(Art& art, fs::path file);

    /// Null if its file cannot be read. Waits, if the picture is still loading.
    const ImageRef& natural() { return natural_.get(); }
    [[nodiscard]] bool loaded() const;
    const ImageRef& nearest(Size size);

private:
    friend class Art;
    struct Variant {
        Size size;
        int first_frame, last_frame;  // It has been drawn in every frame from the one to the other.
        std::shared_future<ImageRef> coming{};
        ImageRef image{};
    };

    Variant& want(Size size, int patience);
    void expire();

    Art& art_;
    std::shared_ptr<const char> alive_ = std::make_shared<char>();  // Work for a picture that has gone is skipped.
    fs::path file_;
    std::shared_future<ImageRef> natural_;
    std::vector<Variant> variants_;
};

class Art {
public:
    /// An exact one waits for every size, as a screenshot should.
    explicit Art(bool exact) : exact_(exact) {}

    /// Starts to load it. Everyone who holds one file's picture shares it, and it goes with the last of them.
    std::shared_ptr<Picture> picture(const fs::path& file);
    void end_frame();
    [[nodiscard]] bool exact() const { return exact_; }
    /// Waits for all the work that is under way.
    void finish();
    [[nodiscard]] std::size_t pictures() const { return pictures_.size(); }

private:
    friend class Picture;
    bool exact_;
    int frame_ = 0;
    std::map<fs::path, std::weak_ptr<Picture>> pictures_;
    Worker loader_, sharpener_;  // Apart, so that a slow SVG never holds up a picture that a frame waits for.
};

}  // namespace ennichi

// Sprites, each at the sizes that it is being shown at. A size that stays is drawn afresh off the frame; until then,
// and while a sprite grows or shrinks, the nearest one is stretched.
#pragma once

#include "graphics/picture_file.hpp"
#include "system/worker.hpp"

#include <future>
#include <map>

namespace ennichi {

class Art;

class Picture {
public:
    Picture(Art& art, fs::path file);

    /// False if its file cannot be read. Waits, if the picture is still loading.
    [[nodiscard]] bool readable() const { return file_.get() != nullptr; }
    [[nodiscard]] bool loaded() const;

    // These are for one that is readable.
    [[nodiscard]] Size size() const { return file_.get()->size(); }
    /// `part` is all of it, or one frame of a sheet. A frame is an image of its own, so its neighbours cannot show.
    const ImageRef& nearest(Box part, Size size);

private:
    friend class Art;
    /// A size that has been asked for in every frame from the one to the other.
    struct Streak {
        int first_frame, last_frame;
    };
    struct Variant {
        int last_frame = 0;
        std::shared_future<ImageRef> coming{};
        ImageRef image{};
    };

    const ImageRef& copy();
    [[nodiscard]] bool is_steady(Size size);
    /// Null until it has been made. It is begun only if it is `wanted`.
    const ImageRef& variant(Box part, Size size, bool wanted);
    void expire();

    Art& art_;
    std::shared_ptr<const char> alive_ = std::make_shared<char>();  // Work for a picture that has gone is skipped.
    std::shared_future<std::shared_ptr<const PictureFile>> file_;
    ImageRef copy_;  // Its file's own, which is packed away while it is not shown.
    int copy_used_at_;
    std::map<Size, Streak> streaks_;
    std::map<std::pair<Box, Size>, Variant> variants_;
    std::map<Box, ImageRef> latest_of_frames_;  // What stands in for a frame at a size that is not ready.
};

class Art {
public:
    /// An exact one waits for every size, as a screenshot should.
    explicit Art(bool exact);

    bool names_faults = true;   ///< On the terminal.
    bool spares_memory = true;  ///< It packs away large pictures that are not being shown, and drops their other sizes.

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

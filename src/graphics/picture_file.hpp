// A picture on the disk, in any format, and the copies of it that are baked when its game is built.
#pragma once

#include "graphics/image.hpp"
#include "system/files.hpp"

#include <array>
#include <mutex>

namespace ennichi {

inline constexpr std::array<std::string_view, 7> picture_endings{".svg",  ".png",  ".jpg", ".jpeg",
                                                                 ".jfif", ".webp", ".gif"};

/// Writes beside a picture the copies of it that load quickly. Throws an Error that names it, if it cannot be read.
/// Gives the gaps of an SVG, as a DrawnSvg has them.
std::string bake_picture(const fs::path& file, decltype(write_file)& write = write_file);
/// The files that baking may write.
std::array<fs::path, 2> baked_copies_of(const fs::path& file);

/// It holds a copy of the picture in memory: the whole of a small one, and a rough one of a photo. Any thread may use
/// it.
class PictureFile {
public:
    /// One that has not been baked takes longer. Throws an Error that names the file.
    explicit PictureFile(fs::path file);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] ImageRef copy() const;
    [[nodiscard]] Size copy_size() const { return copy_size_; }
    [[nodiscard]] bool copy_is_rough() const { return copy_size_ != size_; }
    /// A large copy is held packed, in a fraction of the memory, until it is next asked for.
    void pack_away() const;
    [[nodiscard]] bool is_svg() const { return is_svg_; }

    /// A part of it, from the copy in memory, however rough.
    [[nodiscard]] Image sketch(Box part) const { return cut_from(*copy(), part); }
    /// A part of it at any size, as sharp as it can be. This may take long, and may throw.
    [[nodiscard]] Image make(Box part, Size size) const;

private:
    [[nodiscard]] Image cut_from(const Image& copy, Box part) const;
    [[nodiscard]] bool is_sharp_enough(Size copy, Box part, Size size) const;

    fs::path file_;
    bool is_svg_;
    Size size_, copy_size_;
    std::string packed_;  // Its baked file, if the copy is large.
    mutable std::mutex copy_mutex_;
    mutable ImageRef copy_;
    // What the frames of a large sheet were last cut from. It is kept, since more of them will be wanted.
    mutable std::mutex sheet_mutex_;
    mutable Image sheet_;
};

}  // namespace ennichi

#pragma once

#include "host/game_library.hpp"
#include "host/navigator.hpp"
#include "runner/course_file.hpp"

namespace ennichi {

/// Opens a file that was dropped on the window, as some game's courses or as a replay. Games read it off the frame.
class FileOpener {
public:
    FileOpener(Navigator& navigator, GameLibrary& library) : navigator_(navigator), library_(library) {}
    ~FileOpener() { runner_.cancel(); }

    /// One at a time: another that comes meanwhile is ignored.
    void open(const fs::path& file, Language language);
    /// Call it every frame. It opens the scene once the file has been read.
    void advance();
    /// Waits until it has been.
    void catch_up() { reader_.wait(); }

private:
    using Refusal = std::string;
    using Reading = std::variant<ImportedCourses, Record, Refusal>;
    Reading read(const fs::path& file, const std::vector<GameRef>& games, Language language);

    Navigator& navigator_;
    GameLibrary& library_;
    JobRunner runner_;
    std::optional<Reading> reading_;  // Written by `reader_`; read it only while that is idle.
    Worker reader_;
};

}  // namespace ennichi

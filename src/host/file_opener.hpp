#pragma once

#include "host/game_library.hpp"
#include "host/navigator.hpp"
#include "runner/course_file.hpp"

namespace ennichi {

/// Opens what was dropped on the window or pasted, as some game's courses or as a replay. Games read it off the frame.
/// At home, a copy of each file of courses is kept in that game's collections.
class FileOpener {
public:
    FileOpener(Navigator& navigator, GameLibrary& library, const Preferences& preferences, const fs::path& data_folder)
        : navigator_(navigator), library_(library), preferences_(preferences), folder_(data_folder / "collections") {}
    ~FileOpener() { runner_.cancel(); }

    /// One at a time: another that comes meanwhile is ignored.
    void open(const fs::path& file);
    void open_pasted(std::string text);
    [[nodiscard]] fs::path collections_of(const Game& game) const { return folder_ / game.id; }
    /// Call it every frame. It opens the scene once the file has been read.
    void advance();
    /// Waits until it has been.
    void catch_up() { reader_.wait(); }

private:
    using Refusal = std::string;
    using Reading = std::variant<ImportedCourses, Record, Refusal>;
    struct Job {
        fs::path file;
        std::optional<std::string> pasted;  ///< In place of the file's bytes.
        std::vector<GameRef> games;
        Language language;
        bool keeps_a_copy;
    };
    void start(const fs::path& file, std::optional<std::string> pasted);
    Reading read(const Job& job);
    void keep_copy(const Game& game, const fs::path& name, const std::string& bytes) const;

    Navigator& navigator_;
    GameLibrary& library_;
    const Preferences& preferences_;
    fs::path folder_;
    JobRunner runner_;
    // Written by `reader_`; read them only while that is idle.
    std::optional<Reading> reading_;
    std::string not_kept_;  // Why no copy could be saved.
    Worker reader_;
};

}  // namespace ennichi

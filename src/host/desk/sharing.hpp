// Brings this machine's records and those of the others together, off the frame.
#pragma once

#include "records/phrase.hpp"
#include "scores/merge.hpp"
#include "system/worker.hpp"

#include <optional>

namespace ennichi {

class Sharing {
public:
    explicit Sharing(fs::path records) : records_(std::move(records)) {}

    struct Outcome {
        Words headline;
        std::string detail{};
    };

    /// Call it every frame. Every few seconds it merges with the folder, unless that is empty. It gives the outcome of
    /// `merge_with_stick`, once.
    std::optional<Outcome> advance(double seconds, const std::string& shared_folder);
    /// With no folder named, the stick is looked for.
    void merge_with_stick(const std::string& folder);
    [[nodiscard]] bool waits_for_stick() const { return waits_for_stick_; }
    /// How the last merge with the shared folder went.
    [[nodiscard]] const Words& status() const { return status_; }
    /// Merges with the folder now, and waits for that.
    void catch_up(const std::string& shared_folder);

private:
    void merge_with_folder(const std::string& folder);

    fs::path records_;
    double until_merge_ = 0;
    bool waits_for_stick_ = false;
    Words status_ = "";
    // The workers write these; read each only while its worker is idle.
    std::optional<Mirror> mirror_;
    Words latest_status_ = "";
    std::optional<Outcome> outcome_;
    Worker folder_worker_, stick_worker_;
};

}  // namespace ennichi

// The playtester's two keys, which work over any scene: one saves a report, and one shows the frame meter.
#pragma once

#include "records/record.hpp"
#include "ui/app.hpp"
#include "ui/frame_meter.hpp"

namespace ennichi {

/// It is the App's overlay for as long as it lives.
class TesterKeys : public Scene {
public:
    static constexpr const char *report_key = "F8", *meter_key = "F3";
    /// So that visitors cannot fill a booth's disk.
    static constexpr std::size_t most_unattended_reports = 200;

    /// Reports go into reports/ in the data folder.
    TesterKeys(App& app, const fs::path& data_folder);
    ~TesterKeys() override { app_.overlay = nullptr; }

    bool advertised = false;  ///< The keys are named on every screen.
    bool unattended = false;  ///< As in a booth: whatever a key opens closes by itself.
    /// What a report holds when no run is on, as after a crash.
    std::optional<Record> last_run;

    void hear(const Event& event) override;
    void advance(double seconds) override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] bool meter_shown() const { return meter_.has_value(); }

protected:
    App& app_;

private:
    void save_report();

    fs::path reports_;
    std::optional<FrameMeter> meter_;
    double meter_age_ = 0;
};

}  // namespace ennichi

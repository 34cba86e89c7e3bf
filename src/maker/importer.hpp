#pragma once

#include "catalogue/catalogue.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace ennichi {

/// What has become of one package.
struct Imported {
    enum class State : std::uint8_t { waiting, checking, passed, failed };

    std::string package;
    State state = State::waiting;
    Phrase note{};     ///< For the table: what was done, or which rules it broke.
    Phrase details{};  ///< Its findings, or what its import costs; often empty.

    [[nodiscard]] bool is_settled() const { return state == State::passed || state == State::failed; }
};

/// What an organiser must know before importing.
Phrase import_warning();

/// Checks packages on every core, in the background, and adds those that pass in the order that they were given.
class Importer {
public:
    /// Throws an Error if this machine cannot build a game.
    Importer(Catalogue catalogue, fs::path data_folder, const std::vector<std::string>& packages);
    Importer(const Importer&) = delete;
    Importer& operator=(const Importer&) = delete;
    /// Waits for the packages that have been begun, and drops the rest.
    ~Importer();

    [[nodiscard]] std::vector<Imported> progress() const;
    /// Waits until it is settled.
    [[nodiscard]] Imported result(std::size_t index) const;

private:
    struct Checked;

    void work_on(std::size_t index);
    [[nodiscard]] Imported add(const std::string& package, Checked& checked) const;
    void publish(std::size_t index, Imported row);

    const Catalogue catalogue_;
    const fs::path data_folder_;
    const std::vector<std::string> packages_;

    mutable std::mutex rows_mutex_;
    mutable std::condition_variable changed_;
    std::vector<Imported> rows_;

    std::mutex adding_mutex_;
    std::vector<std::unique_ptr<Checked>> checked_;  // Each waits here for those before it.
    std::size_t next_to_add_ = 0;

    std::atomic<bool> stopping_ = false;
    std::thread thread_;
};

}  // namespace ennichi

// Random visitors at a real booth. It throws an Error as soon as the booth breaks a promise.
#pragma once

#include "host/booth/booth.hpp"

namespace ennichi::test {

class Crowd {
public:
    /// `host` must have a booth in charge of it.
    Crowd(Host& host, std::uint64_t seed) : host_(host), rng_(seed), language_(host.services.preferences.language) {}

    /// After every step of a twentieth of a second.
    std::function<void()> on_step;
    /// One comes, presses and points at random for up to seven minutes, and walks away without warning.
    void visit();

    double seconds = 0;
    std::map<std::string, int> arrivals;  ///< At each scene.

private:
    void step();
    void act();
    void tap(Button button);
    void replug();
    [[nodiscard]] std::string_view scene() const;

    Host& host_;
    Rng rng_;
    Language language_;
    Controller hand_;
    int next_pad_ = 0;
    std::string last_scene_;
};

}  // namespace ennichi::test

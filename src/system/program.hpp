// What every program of ours does around its `main`, and what a booth asks of the desktop.
#pragma once

#include <functional>
#include <memory>
#include <vector>

namespace ennichi {

/// Exit statuses: done; what was checked is wrong; bad usage or unreadable input.
inline constexpr int status_done = 0, status_wrong = 1, status_bad_usage = 2;

/// The whole of `main`. An exception is told to the user, and is exit status 2. On Windows it also finds the terminal,
/// if there is one, and lets a crash end the process at once, with no dialogue for nobody to answer.
int run_main(const std::function<int()>& body);

/// While the result lives, hammering or holding Shift opens none of Windows's prompts, such as that of Sticky Keys.
[[nodiscard]] std::vector<std::shared_ptr<void>> silence_key_prompts();

}  // namespace ennichi

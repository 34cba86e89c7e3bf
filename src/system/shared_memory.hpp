#pragma once

#include <memory>
#include <string>

namespace ennichi {

/// Memory that several processes see, and that outlives any but the one that made it. It needs no room on a disk.
/// Made, it is all zeros. Throws an Error if it cannot be had.
std::shared_ptr<void> share_memory(const std::string& name, std::size_t size, bool make);

}  // namespace ennichi

#pragma once

#include "system/files.hpp"

namespace ennichi {

/// Tells VS Code, and whatever uses clangd, where the SDK is on this machine. A file that its author has taken over is
/// left alone.
void write_editor_files(const fs::path& project);

}  // namespace ennichi

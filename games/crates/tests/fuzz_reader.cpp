// A libFuzzer target for the level-file reader. docs/crates.md says how to build it.
#include "reader_checks.hpp"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (!crates::test::reads_soundly({reinterpret_cast<const char*>(data), size})) std::abort();
    return 0;
}

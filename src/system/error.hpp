#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <utility>

namespace ennichi {

/// Something that a person can mend. The message names the file, the place and the mend.
class Error : public std::runtime_error {
public:
    template <class... Values>
    explicit Error(fmt::format_string<Values...> message, Values&&... values)
        : std::runtime_error(fmt::format(message, std::forward<Values>(values)...)) {}
};

}  // namespace ennichi

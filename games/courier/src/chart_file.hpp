// Course files, whose format is in docs/courier.md.
#pragma once

#include "chart.hpp"

#include <ennichi/courses.hpp>

namespace courier {

/// One course. Throws a std::runtime_error that names the field at fault.
Chart read_chart(std::string_view json);
/// A designer's file of one course, or of a list of them.
void shelve_charts(std::string_view file, CourseShelf& shelf);

}  // namespace courier

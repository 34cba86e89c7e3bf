// A course's one rule, in words and in motion, and its controls.
#pragma once

#include "host/menu/preview.hpp"

namespace ennichi {

/// The course whose play shows a course's rule best: the game's rush course, which gives no puzzle away, if
/// that has the same rule.
RunSpec demonstration_of(const RunSpec& spec);

/// It fills the screen down to y 530. A control lights up while the preview's bot uses it.
void draw_rule_card(Canvas& canvas, const RunSpec& spec, const Words& title, Preview& preview, const std::string& icon);

}  // namespace ennichi

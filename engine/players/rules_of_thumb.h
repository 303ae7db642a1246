#pragma once

#include "engine/tables/tables.h"

namespace alfonsine {

/// How good a position is for the side that has just played, in pips, by hand-written rules of thumb.
double judgeByRulesOfThumb(const tables::Tables& rules, const tables::Position& position, Side side);

} // namespace alfonsine

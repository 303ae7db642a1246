#pragma once

#include "engine/tables/tables.h"

namespace alfonsine::tables {

/// For each point, the number of the throws of `attacker` with which some legal whole play hits a man there.
/// It is out of `waysOf` the game's dice.
std::array<int, mostPoints + 1> exposureTo(const Tables& rules, const Position& position, Side attacker);

/// The number of those throws with which `attacker` could hit any man of `victim`.
int shotsAt(const Tables& rules, const Position& position, Side attacker, Side victim);

} // namespace alfonsine::tables

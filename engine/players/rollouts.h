#pragma once

#include "engine/astronomy/escaques.h"

namespace alfonsine {

/// The move that wins most, or loses least, at once.
int greedyAdvance(const astronomy::Escaques& rules, const astronomy::Escaques::State& state);

/// Each planet's share of the wins when the game is played on greedily, for about `turns` turns in all.
/// The dice are imagined from `seed`.
std::array<double, astronomy::planetCount>
rollOut(const astronomy::Escaques& rules, const astronomy::Escaques::State& state, int turns, std::uint64_t seed);

} // namespace alfonsine

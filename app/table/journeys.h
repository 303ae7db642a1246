#pragma once

#include "art/tables_layout.h"
#include "engine/tables/tables.h"

namespace alfonsine {

/// One man's way to a place, by one die or several.
struct Journey {
    QList<Move> moves;
    /// The points on which he hits before he arrives.
    QList<int> hits;
};

/// Where a step starts, as the board shows it. In Doblet a man in hand is the upper man of his stack.
art::Place startOf(const tables::Description& game, Side side, tables::Step step);

/// For each place that the top man at `from` can reach, the ways there that take fewest dice and differ in their hits.
QMap<art::Place, QList<Journey>> journeysFrom(const tables::Tables& rules, const tables::Tables::State& state,
                                              art::Place from);

/// Which rule keeps that man from `to`; or from moving at all, if `to` is 0.
Refusal obstacleBetween(const tables::Tables& rules, const tables::Tables::State& state, art::Place from,
                        art::Place to);

} // namespace alfonsine

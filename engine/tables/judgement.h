#pragma once

#include "engine/tables/description.h"

/// Questions about a position as a whole.
namespace alfonsine::tables {

/// Whether `side` has borne off, or doubled, all its men.
bool reachedGoal(const Description& game, const Position& position, Side side);
bool hasBarata(const Description& game, const Position& position, Side side);
/// Whether `side`, having just played, has won in any way.
bool wins(const Description& game, const Position& position, Side side);
bool isManera(const Description& game, const Position& position, Bits playing);
/// Whether any two sides have a point ahead of both.
bool canStillTouch(const Description& game, const Position& position);
/// The pips that `side` needs to bear everybody off.
int pipCount(const Description& game, const Position& position, Side side);

} // namespace alfonsine::tables

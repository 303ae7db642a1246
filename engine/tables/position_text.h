#pragma once

#include "engine/tables/description.h"

namespace alfonsine::tables {

/// "2@hand 5@12 / 3@8": each side's groups of count@point, or "-" for a side without men.
std::string toText(const Position& position, int sides);

/// Reads position text, refusing with `BadInput` what cannot stand on the game's board.
/// A side may have at most as many men as it has in `fullSet`, if that is given.
Position parsePosition(std::string_view text, const Description& game, const Position* fullSet);

} // namespace alfonsine::tables

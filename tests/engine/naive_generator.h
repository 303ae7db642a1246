#pragma once

#include "engine/tables/description.h"
#include "engine/tables/position.h"

#include <set>

namespace alfonsine::test {

/// The ends of the legal whole plays, by trying every man with every die in every order. It shares no logic with the
/// engine's generator, and is meant to be plain rather than quick.
std::set<tables::Position> naivePlays(const tables::Description& game, const tables::Position& position, Side side,
                                      const Throw& dice);

} // namespace alfonsine::test

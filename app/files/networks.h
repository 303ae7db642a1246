#pragma once

#include "engine/catalogue/catalogue.h"
#include "engine/learning/network.h"

namespace alfonsine::files {

/// A game's trained network, read from the program's resources when it is first asked for; null if the game has none.
const learning::Network* networkOf(const Listing& game);

} // namespace alfonsine::files

#pragma once

#include "engine/catalogue/game.h"

#include <QString>

namespace alfonsine::text {

/// A way to settle the choice in `game`, briefly: "13→8, 6→5".
QString describePlay(const Game& game, const std::vector<Action>& actions);
/// What can plainly be said for and against it; it may be nothing.
QString reasonsFor(const Game& game, const std::vector<Action>& actions);

} // namespace alfonsine::text

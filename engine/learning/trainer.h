#pragma once

#include "engine/catalogue/catalogue.h"
#include "engine/learning/network.h"

namespace alfonsine::learning {

/// Whether a game has a network: it is a tables game in which there are choices to make.
bool isLearned(const Listing& game);
Network untrainedNetwork(const Listing& game, std::uint64_t seed);
bool fits(const Network& network, const Listing& game);

/// Plays the next batch of games against itself, under options and seat counts drawn at random, and learns from them
/// by TD(lambda). The batch depends only on the network, the seed and the games trained so far, so a run that is
/// resumed goes as it would have gone. The learning rate falls as the count nears `totalGames`.
void trainBatch(Network& network, const Listing& game, std::uint64_t seed, int totalGames);

} // namespace alfonsine::learning

#pragma once

#include "engine/learning/network.h"
#include "engine/record/record.h"

#include <functional>

namespace alfonsine {

/// Many games between computer players. Each game has dice of its own, so the counts do not depend on the threads.
struct Simulation {
    /// It must need no lot and no batalla.
    Setup setup;
    std::int64_t games = 1;
    std::string seed = {};
    /// One a seat; all random if empty.
    std::vector<Level> levels = {};
    int threads = 1;
    /// For the trained levels.
    const learning::Network* network = nullptr;
};

struct Tally {
    std::int64_t games = 0;
    std::vector<std::int64_t> wins;
    /// Shared wins count as draws.
    std::int64_t draws = 0;
    std::int64_t throws = 0;
    Tally& operator+=(const Tally& part);
    bool operator==(const Tally&) const = default;
};

/// Told the tally so far, by one thread at a time. Returning false stops the run.
using Progress = std::function<bool(const Tally&)>;

/// Throws `BadInput`.
Tally simulate(const Simulation& simulation, const Progress& progress = {});
/// The first of the simulation's games, finished. It has no id yet.
Record firstGameOf(const Simulation& simulation);

} // namespace alfonsine

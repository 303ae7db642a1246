#pragma once

#include "engine/players/player.h"
#include "engine/record/playthrough.h"

namespace alfonsine {

/// How a game went: how the chances swung, and whether the dice or the players swung them.
struct Review {
    struct Moment {
        /// How many actions had been taken.
        size_t cursor = 0;
        std::vector<double> chances;
    };

    struct Slip {
        /// The choice began at `from` and was settled at `to`.
        size_t from = 0;
        size_t to = 0;
        Seat seat = 0;
        double loss = 0;
        Advice better;
    };

    std::vector<Moment> moments;
    /// Worst first.
    std::vector<Slip> slips;
    /// For each seat, what all choices and all throws did to its chance. Together they lead from the first moment's
    /// chance to the last's.
    std::vector<double> wit;
    std::vector<double> luck;
};

/// Reviews every action of a record, the undone ones too. `wanted` is asked often, and may call the work off.
Review review(const Playthrough& game, const learning::Network* network, const std::function<bool()>& wanted);

} // namespace alfonsine

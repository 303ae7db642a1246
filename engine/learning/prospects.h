#pragma once

#include "engine/learning/network.h"
#include "engine/tables/description.h"

namespace alfonsine::learning {

/// The shots and walls that lie ahead of two sides that run head-on round the board with two dice. A network learns
/// these only slowly from where the men stand, so it is told of them.
class Prospects {
public:
    static bool suit(const tables::Description& game);
    static constexpr int inputsPerSide() { return firstTarget + threats * (points + 1); }

    Prospects() = default;
    explicit Prospects(const tables::Position& position) { see(position, firstBits(points + 1)); }

    /// Looks again at the hands and at these points.
    void see(const tables::Position& position, Bits changed);
    /// Adds the inputs of `side`, which count from `first`.
    void list(Side side, int first, InputList& inputs) const;

private:
    static constexpr int points = 24;
    static constexpr int faces = 6;
    static constexpr int threats = 5;
    // Inputs: each pattern of walls before the rearmost man; the longest wall; the shots; each target by its threat.
    static constexpr int firstWall = 1 << faces;
    static constexpr int firstShots = firstWall + faces + 1;
    static constexpr int firstTarget = firstShots + faces * faces / 2 + 1;

    /// Sets of a side's own steps, with its hand as step 0.
    struct View {
        Bits men = 0;
        Bits targets = 0;
        Bits walls = 0;

        /// About how many of the 36 throws hit.
        int shots() const;
    };

    std::array<View, 2> views_ = {};
};

} // namespace alfonsine::learning

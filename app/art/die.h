#pragma once

#include "art/canvas.h"
#include "art/solids.h"

namespace alfonsine::art {

/// How a die lies or flies, in radii, from its own place on the table.
struct Pose {
    QQuaternion turn;
    QPointF offset = {};
    /// Of its lowest corner.
    double height = 0;
};

/// A die's pose at `progress` from 0, as it leaves the hand, to 1, at rest on `value`. `whim` varies the throw.
/// All dice of a throw travel side by side, so they never meet.
Pose tumble(const Solid& solid, int value, double progress, unsigned whim);

/// Draws a die of radius 1 about the origin. `marked` is the value of a face to gild, or 0.
void paintDie(const Canvas& canvas, const Solid& solid, const Pose& pose, int marked);
void paintDieShadow(const Canvas& canvas, const Solid& solid, const Pose& pose);

} // namespace alfonsine::art

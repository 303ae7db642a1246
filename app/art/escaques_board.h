#pragma once

#include "art/canvas.h"
#include "engine/astronomy/heavens.h"

/// The escaques board, in a square of `size`.
namespace alfonsine::art::escaques {

constexpr double size = 1000;
constexpr QPointF centre(500, 516);
constexpr double zodiacOuter = 438;
constexpr double zodiacInner = 348;
constexpr double ringWidth = 37;
constexpr double carrierSize = 52;
/// The outer edges of fire, air, water and earth.
constexpr std::array<double, 4> elementRadii = {zodiacInner - astronomy::planetCount * ringWidth, 68, 50, 32};

/// The middle of a planet's groove.
constexpr double ringRadius(Side planet) {
    return zodiacInner - (planet + 0.5) * ringWidth;
}

/// Longitudes are in degrees from the start of Aries, which is at the top.
constexpr double longitudeOf(Side planet, int space) {
    return (space + 0.5) * 360 / astronomy::ringSize(planet);
}

inline QPointF placeOf(double radius, double longitude) {
    return polar(centre, radius, 90 + longitude);
}

void paintBoard(const Canvas& canvas);
void paintPlanet(const Canvas& canvas, Side planet, double longitude);
/// Washes a sign's part of the rings green for a gain or red for a loss.
void paintTint(const Canvas& canvas, int sign, int gain);
/// Beads that shrink towards the start of the path.
void paintTrail(const Canvas& canvas, const QPolygonF& path);
/// Each aspect has a form of its own as well as a colour.
void paintAspect(const Canvas& canvas, const QLineF& between, Reason aspect);

} // namespace alfonsine::art::escaques

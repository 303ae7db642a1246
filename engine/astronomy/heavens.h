#pragma once

#include "engine/core/event.h"

#include <cmath>

/// The planets and signs, folios 95r-96r. Planets count from Saturn to the Moon, and signs from Aries.
namespace alfonsine::astronomy {

constexpr int planetCount = 7;
constexpr int signCount = 12;

constexpr std::array<std::string_view, planetCount> planetIds = {"saturn", "jupiter", "mars", "sun",
                                                                 "venus",  "mercury", "moon"};
constexpr std::array<std::string_view, signCount> signIds = {"aries",       "taurus",    "gemini",   "cancer",
                                                             "leo",         "virgo",     "libra",    "scorpio",
                                                             "sagittarius", "capricorn", "aquarius", "pisces"};

/// The sign in which each planet starts.
constexpr std::array<int, planetCount> homeSigns = {10, 8, 7, 4, 1, 5, 3};

/// A planet's number on the die, which is also the number of its spaces in each sign.
constexpr int numberOf(Side planet) {
    return planetCount - planet;
}

constexpr Side planetNumbered(int pips) {
    return planetCount - pips;
}

constexpr int ringSize(Side planet) {
    return signCount * numberOf(planet);
}

/// Spaces count from 0, the first of Aries.
constexpr int signAt(Side planet, int space) {
    return space / numberOf(planet);
}

/// The space at any longitude, which is in degrees from the start of Aries, on a ring of `spaces`.
inline int spaceAtLongitude(double longitude, int spaces) {
    const int space = static_cast<int>(std::floor(longitude * spaces / 360)) % spaces;
    return space < 0 ? space + spaces : space;
}

inline int signAtLongitude(double longitude) {
    return spaceAtLongitude(longitude, signCount);
}

inline constexpr std::array<Reason, signCount> aspectsBySignsApart = {
    Reason::Conjunction, Reason::None, Reason::Sextile, Reason::Square, Reason::Trine,   Reason::None,
    Reason::Opposition,  Reason::None, Reason::Trine,   Reason::Square, Reason::Sextile, Reason::None};

constexpr Reason aspectBetween(int sign, int otherSign) {
    return aspectsBySignsApart[sign > otherSign ? sign - otherSign : otherSign - sign];
}

} // namespace alfonsine::astronomy

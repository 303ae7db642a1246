#include "engine/astronomy/ephemeris.h"

#include <erfa.h>
#include <erfam.h>

namespace alfonsine::astronomy {

// ERFA speaks in C arrays.
// NOLINTBEGIN(modernize-avoid-c-arrays)
double longitudeOn(double julianDay, Side planet) {
    // The Earth's spin is slowing, so the clock of the theories runs ahead of UT, by a parabola about 1820.
    const double centuries = (julianDay - ERFA_DJ00) / ERFA_DJC + 1.8;
    const double day = julianDay + (32 * centuries * centuries - 20) / ERFA_DAYSEC;

    constexpr int sun = 0;
    constexpr int earth = 3;
    constexpr int moon = -1;
    const int body = std::array{6, 5, 4, sun, 2, 1, moon}.at(planet);
    double place[2][3] = {};
    double observer[2][3] = {};
    if (body == moon)
        eraMoon98(day, 0, place);
    else
        eraPlan94(day, 0, earth, observer);
    if (body > sun)
        eraPlan94(day, 0, body, place);
    eraPmp(place[0], observer[0], place[0]);

    double ascension = 0;
    double declination = 0;
    eraC2s(place[0], &ascension, &declination);
    double longitude = 0;
    double latitude = 0;
    eraEqec06(day, 0, ascension, declination, &longitude, &latitude);
    return longitude * ERFA_DR2D;
}
// NOLINTEND(modernize-avoid-c-arrays)

} // namespace alfonsine::astronomy

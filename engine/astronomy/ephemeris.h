#pragma once

#include "engine/astronomy/heavens.h"

namespace alfonsine::astronomy {

/// Where a planet stands by modern calculation: its geocentric longitude on the ecliptic of date, in degrees.
/// A whole Julian day is noon UT. The theories hold from the year 1000 to 3000.
double longitudeOn(double julianDay, Side planet);

} // namespace alfonsine::astronomy

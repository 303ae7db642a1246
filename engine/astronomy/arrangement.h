#pragma once

#include "engine/astronomy/heavens.h"

namespace alfonsine::astronomy {

/// Each planet's space on its ring.
using Arrangement = std::array<std::uint8_t, planetCount>;

/// Every planet on the first space of its own sign.
Arrangement homeArrangement();

/// Position text with one man a side and spaces counted from 1: "1@71 / 1@49 / 1@36 / 1@17 / 1@4 / 1@11 / 1@4".
std::string toText(const Arrangement& spaces);
/// Throws `BadInput`.
Arrangement parseArrangement(std::string_view text);

} // namespace alfonsine::astronomy

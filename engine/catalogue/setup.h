#pragma once

#include "engine/core/options.h"
#include "engine/core/seats.h"

namespace alfonsine {

/// All that is settled before the first throw.
struct Setup {
    std::string game;
    Options options = {};
    int seats = 2;
    /// The side of each seat. Without it, planets are drawn by lot and other sides go in seat order.
    std::optional<std::vector<Side>> sides = std::nullopt;
    /// Without it, a batalla decides.
    std::optional<Seat> lead = std::nullopt;
    /// Position text to start from. For escaques it gives each planet's space, as in "1@71 / 1@49 / ...".
    std::optional<std::string> position = std::nullopt;
    /// A dice game is one hand, with unlimited purses and no raise.
    bool singleHand = false;

    /// A game that starts at once: no lot and no batalla, sides in seat order, and one hand if it is of dice.
    static Setup immediate(std::string game, Options options = {}, std::optional<int> seats = std::nullopt);

    bool operator==(const Setup&) const = default;
};

} // namespace alfonsine

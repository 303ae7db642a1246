#pragma once

#include "engine/core/throw.h"
#include "engine/tables/position.h"

namespace alfonsine::tables {

/// A side's points in the order in which it passes them. Step k is the k-th.
using Route = std::vector<std::uint8_t>;

/// Reads runs of points such as "13>24,1>12".
Route route(std::string_view runs);

/// How men move, and so how the game is won.
enum class Movement : std::uint8_t {
    /// Along the route, home, and off.
    Race,
    /// In from the hand and no further; the goal is to have every man in and none alone.
    EnterOnly,
    /// A man in hand stands for the upper man of a stack. Die n brings down stack n, and later bears off from it.
    Stacks,
    /// Round and round, until one side alone has men.
    Circuit,
};

/// Whose lone men a side may land on. Any other lone man closes the point.
enum class Hitting : std::uint8_t { Anyone, NextTwo, Nobody };

/// What becomes of dice that the thrower cannot play.
enum class Unplayable : std::uint8_t { Lost, Passed, Falla };

/// All that sets one tables game apart from another.
struct Description {
    Dice dice = {};
    std::vector<Route> routes;
    /// In position text.
    std::string start;
    int points = 24;
    /// The length of home, which is also that of a barata's wall.
    int quarter = 6;
    Movement movement = Movement::Race;
    Hitting hitting = Hitting::Anyone;
    Unplayable unplayable = Unplayable::Lost;
    /// Up to this step, a man may not join another of his side.
    int singleFile = 0;
    bool singleFileOnlyOnEntry = false;
    bool barata = false;
    bool throwAgain = false;
    bool doublesFourTimes = false;
    /// A number added to every throw, or 0.
    int agreedDie = 0;
    /// A man who is hit leaves for good, and his owner pays a counter.
    bool captures = false;
    /// Another side's first point is not counted while that side holds it with two men or more.
    bool skipsHeldStarts = false;
    /// The game goes on after the first side has finished.
    bool playsOn = false;
    int counters = 0;

    int sides() const { return static_cast<int>(routes.size()); }
    int diceInATurn() const { return dice.count + (agreedDie != 0 ? 1 : 0); }
    bool mayHit(Side side, Side victim) const {
        return hitting == Hitting::Anyone || (hitting == Hitting::NextTwo && (victim - side + sides()) % sides() <= 2);
    }
    bool hasHand() const { return !captures && hitting != Hitting::Nobody; }
    bool hasChoices() const { return movement == Movement::Race || movement == Movement::Circuit; }
    bool bearsOff() const { return movement == Movement::Race || movement == Movement::Stacks; }
};

} // namespace alfonsine::tables

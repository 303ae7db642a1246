#pragma once

#include "engine/astronomy/escaques.h"
#include "engine/core/options.h"
#include "engine/dice/match.h"
#include "engine/tables/tables.h"

#include <functional>

namespace alfonsine {

enum class Family : std::uint8_t { Dice, Tables, Astronomy };

inline std::string toText(Family family) {
    return std::array{"dice", "tables", "astronomy"}.at(static_cast<size_t>(family));
}

/// What a game's rules are made from, once its options are known.
using Recipe = std::variant<dice::HandRules, tables::Description, astronomy::Escaques::Settings>;

struct Listing {
    std::string id;
    Family family = Family::Dice;
    std::function<Recipe(const Options&)> recipe;
    std::vector<OptionSpec> options = {};
    int fewestSeats = 2;
    int mostSeats = 2;
    /// The winner of the batalla takes the first side, because the sides differ.
    bool leadTakesFirstSide = false;

    int usualSeats() const { return family == Family::Astronomy ? mostSeats : fewestSeats; }
    /// The ways of reading its rules, if there is more than one.
    std::vector<std::string> readings() const;
};

/// Every game, in the order of the library.
const std::vector<Listing>& catalogue();
/// Throws `BadInput` for an unknown id.
const Listing& listingOf(std::string_view id);

std::vector<Listing> diceGames();
std::vector<Listing> tablesGames();
std::vector<Listing> astronomyGames();

} // namespace alfonsine

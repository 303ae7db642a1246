// The astronomical games, folios 95r-97v.
#include "engine/catalogue/catalogue.h"

namespace alfonsine {
namespace {

using astronomy::planetCount;

astronomy::Escaques::Settings escaques(const Options& chosen) {
    return {.untilRuin = isSet(chosen, "end", "ruin"),
            .rounds = numberOf(chosen, "rounds"),
            .dozens = isSet(chosen, "sums", "dozens"),
            .upTo = isSet(chosen, "move", "up-to")};
}

tables::Description sevenSidedTables(const Options& chosen) {
    constexpr int points = 49;
    tables::Description game = {.dice = {numberOf(chosen, "dice"), 7},
                                .routes = std::vector<tables::Route>(planetCount),
                                .start = "7@1 / 7@8 / 7@15 / 7@22 / 7@29 / 7@36 / 7@43",
                                .points = points,
                                .quarter = 7,
                                .movement = tables::Movement::Circuit,
                                .captures = true,
                                .skipsHeldStarts = isSet(chosen, "starts", "skipped"),
                                .counters = 7};
    for (Side planet = 0; planet < planetCount; ++planet)
        for (int step = 0; step < points; ++step)
            game.routes[planet].push_back((7 * planet + step) % points + 1);
    return game;
}

} // namespace

std::vector<Listing> astronomyGames() {
    return {
        {"escaques",
         Family::Astronomy,
         escaques,
         {{"end", {"rounds", "ruin"}},
          {"rounds", {"12", "1", "6", "24"}, {{1, 1000}}},
          {"sums", {"twelfths", "dozens"}},
          {"move", {"exact", "up-to"}}},
         2,
         planetCount},
        {"astronomical-tables",
         Family::Astronomy,
         sevenSidedTables,
         {{"starts", {"skipped", "counted"}}, {"dice", {"3", "2"}}},
         2,
         planetCount},
    };
}

} // namespace alfonsine

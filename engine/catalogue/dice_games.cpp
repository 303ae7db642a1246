#include "engine/catalogue/catalogue.h"
#include "engine/dice/games.h"

namespace alfonsine {
namespace {

using dice::HandRules;

Listing game(std::string id, HandRules rules, std::vector<OptionSpec> options = {}) {
    options.push_back({"stake", {"1", "2", "3", "6"}, {{1, 100}}});
    options.push_back({"purse", {"24", "12", "48", "100"}, {{1, 1000}}});
    options.push_back({"hands", {"7", "1", "3", "12"}, {{1, 100}}});
    const auto recipe = [rules](const Options& chosen) {
        HandRules variant = rules;
        variant.manuscript = rules.manuscript || isSet(chosen, "reading", "manuscript");
        variant.mirroredTable = isSet(chosen, "table", "mirrored");
        if (variant.manuscript && rules.raising != HandRules::Raising::None)
            variant.raising = HandRules::Raising::Refusable;
        return variant;
    };
    return {std::move(id), Family::Dice, recipe, std::move(options), 2, rules.success != nullptr ? mostSeats : 2};
}

} // namespace

std::vector<Listing> diceGames() {
    const OptionSpec reading = {"reading", {"retold", "manuscript"}};
    return {
        game("mayores", {.judge = dice::mayores}),
        game("menores", {.judge = dice::menores}),
        game("tanto-en-uno", {.judge = dice::firstToSucceed, .success = dice::oneAsTwo}),
        game("triga", {.judge = dice::firstToSucceed, .success = dice::triga}),
        game("triga-point", {.judge = dice::trigaWithPoints}, {reading}),
        game("azar", {.judge = dice::azar}, {reading}),
        game("marlota", {.judge = dice::marlota}),
        game("riffa", {.judge = dice::riffa}),
        game("par-con-as", {.judge = dice::firstToSucceed, .success = dice::pairAndAce}),
        game("panquist", {.judge = dice::panquist, .rowOfStakes = true}, {reading, {"table", {"written", "mirrored"}}}),
        game("medio-azar", {.judge = dice::medioAzar}, {reading}),
        game("azar-pujado", {.judge = dice::medioAzar, .valueGrowsInRace = true}, {reading}),
        game("guirguiesca", {.judge = dice::guirguiesca, .dice = {2, 6}, .raising = HandRules::Raising::Binding},
             {reading}),
        game("azar-eight", {.judge = dice::azar, .dice = {3, 8}, .manuscript = true}),
    };
}

} // namespace alfonsine

// The Book of Tables, folios 72r-80r, 85r and 89r.
#include "engine/catalogue/catalogue.h"
#include "engine/tables/position_text.h"

namespace alfonsine {
namespace {

using tables::Description;
using tables::Hitting;
using tables::Movement;
using tables::route;
using tables::Unplayable;

constexpr Dice twoDice = {2, 6};

/// The first `men` of Quinze tablas's fifteen, two to a point.
std::string quinzeTablasStart(int men) {
    tables::Position position;
    for (int man = 0; man < men; ++man) {
        position.add(0, 1 + man / 2, 1);
        position.add(1, 24 - man / 2, 1);
    }
    return toText(position, 2);
}

/// An option means the same in every game that offers it.
Description withOptions(Description game, const Options& chosen) {
    if (chosen.contains("men"))
        game.start = quinzeTablasStart(numberOf(chosen, "men"));
    if (chosen.contains("dice"))
        game.dice.count = numberOf(chosen, "dice");
    if (chosen.contains("third"))
        game.agreedDie = numberOf(chosen, "third");
    if (isSet(chosen, "layout", "literal"))
        game.start = "2@1 5@13 3@17 5@19 / 5@6 3@8 5@12 2@24";
    if (isSet(chosen, "hit", "anyone"))
        game.hitting = Hitting::Anyone;
    game.singleFileOnlyOnEntry = isSet(chosen, "single-file", "entry");
    game.doublesFourTimes = isSet(chosen, "doubles", "four");
    game.playsOn = isSet(chosen, "finish", "all");
    return game;
}

Listing game(std::string id, const Description& description, std::vector<OptionSpec> options = {}) {
    if (description.singleFile != 0)
        options.push_back({"single-file", {"half", "entry"}});
    const auto recipe = [description](const Options& chosen) { return withOptions(description, chosen); };
    return {std::move(id), Family::Tables, recipe, std::move(options), description.sides(), description.sides()};
}

Listing firstSideLeads(Listing listing) {
    listing.leadTakesFirstSide = true;
    return listing;
}

OptionSpec downToOne(std::string name, int most) {
    OptionSpec spec = {std::move(name), {}, {{1, most}}};
    for (int value = most; value >= 1; --value)
        spec.values.push_back(std::to_string(value));
    return spec;
}

} // namespace

std::vector<Listing> tablesGames() {
    const auto both = [](std::string_view runs) { return std::vector{route(runs), route(runs)}; };
    const std::vector opposed = {route("1>24"), route("24>1")};
    const std::string inHand = "15@hand / 15@hand";
    const std::string piled = "15@1 / 15@24";
    const OptionSpec threeOrTwo = {"dice", {"3", "2"}};
    return {
        game("quinze-tablas", {.routes = opposed, .start = quinzeTablasStart(15)}, {downToOne("men", 15)}),
        game("doze-canes",
             {.dice = twoDice, .routes = both("1>6"), .start = "12@hand / 12@hand", .movement = Movement::EnterOnly}),
        game("doblet", {.routes = {route("1>6"), route("24>19")},
                        .start = "6@hand 1@1 1@2 1@3 1@4 1@5 1@6 / 6@hand 1@19 1@20 1@21 1@22 1@23 1@24",
                        .movement = Movement::Stacks,
                        .unplayable = Unplayable::Passed}),
        game("fallas", {.routes = opposed, .start = "2@1 13@19 / 13@6 2@24", .unplayable = Unplayable::Falla}),
        firstSideLeads(game("seys-dos-e-as", {.routes = both("13>24,1>12"), .start = "3@1 4@2 8@6 / 5@3 5@4 5@5"})),
        game("emperador", {.routes = opposed, .start = piled, .singleFile = 12, .barata = true}),
        game("medio-emperador", {.routes = {route("1>6,19>24"), route("24>19,6>1")}, .start = piled, .singleFile = 6},
             {{"dice", {"2", "3"}}}),
        game("pareia-de-entrada", {.routes = both("1>24"), .start = inHand, .throwAgain = true}, {threeOrTwo}),
        firstSideLeads(game("cab-e-quinal", {.routes = both("1>24"), .start = "15@5 / 15@6"})),
        firstSideLeads(game("cab-e-quinal-two",
                            {.dice = twoDice, .routes = both("1>24"), .start = "1@4 14@5 / 14@6 1@7"},
                            {downToOne("third", 6)})),
        game("todas-tablas", {.dice = twoDice, .routes = opposed, .start = "2@1 5@12 3@17 5@19 / 5@6 3@8 5@13 2@24"},
             {{"layout", {"backgammon", "literal"}}, {"doubles", {"plain", "four"}}}),
        firstSideLeads(game("laquet", {.dice = twoDice,
                                       .routes = both("6>1,24>13"),
                                       .start = "3@2 3@3 3@4 3@5 2@6 1@13 / 14@1 1@24",
                                       .hitting = Hitting::Nobody,
                                       .unplayable = Unplayable::Passed})),
        game("buffa-cortesa",
             {.routes = both("1>24"), .start = inHand, .unplayable = Unplayable::Passed, .throwAgain = true},
             {threeOrTwo}),
        game("buffa-de-baldrac", {.routes = opposed, .start = inHand}),
        game("reencontrat",
             {.routes = {route("13>24,1>12"), route("1>24")}, .start = "15@13 / 15@1", .singleFile = 12}),
        game("emperador-seven", {.dice = {3, 7},
                                 .routes = {route("1>28"), route("28>1")},
                                 .start = "17@1 / 17@28",
                                 .points = 28,
                                 .quarter = 7,
                                 .singleFile = 14,
                                 .barata = true}),
        game("el-mundo",
             {.routes = {route("1>18"), route("7>24"), route("13>24,1>6"), route("19>24,1>12")},
              .start = "12@hand / 12@hand / 12@hand / 12@hand",
              .hitting = Hitting::NextTwo,
              .unplayable = Unplayable::Passed},
             {{"hit", {"next-two", "anyone"}}, {"finish", {"first", "all"}}}),
    };
}

} // namespace alfonsine

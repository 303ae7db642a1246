#include "naive_generator.h"
#include "support.h"

#include "engine/core/dice_stream.h"
#include "engine/core/tokens.h"
#include "engine/tables/position_text.h"

#include <nlohmann/json.hpp>

namespace alfonsine::test {
namespace {

using namespace tables;

/// Men scattered over a random stretch of their routes, which gives walls, crowded homes and last men too.
Position scattered(const Tables& rules, DiceStream& whims) {
    const Description& game = rules.description();
    Position position;
    for (Side side = 0; side < game.sides(); ++side) {
        const Route& route = game.routes[side];
        const int length = static_cast<int>(route.size());
        const int first = whims.below(3) == 0 ? std::max(0, length - game.quarter - 1) : 0;
        for (int men = 1 + whims.below(rules.fullSet().menOf(side)); men > 0; --men) {
            const int point = route[first + whims.below(length - first)];
            const int place = game.hasHand() && whims.below(25) == 0 ? hand : point;
            const int together = std::min(men, 1 + whims.below(2));
            if (place == hand || position.count(place) == position.menAt(side, place))
                position.add(side, place, together);
            men -= together - 1;
        }
    }
    return position;
}

void stepByStep(const Tables& rules, const Tables::State& state, std::set<Position>& ends) {
    for (const Action& action : rules.choices(state)) {
        Tables::State next = state;
        if (action == Action(EndTurn{}))
            ends.insert(state.position);
        else if (rules.apply(next, action, {}) == Refusal::None)
            stepByStep(rules, next, ends);
        else
            ADD_FAILURE() << "a listed choice was refused";
    }
}

void compare(const Tables& rules, const Position& position, Side side, const Throw& dice) {
    static Generator generator;
    const Description& game = rules.description();
    const auto context = [&] {
        return toText(position, game.sides()) + ", side " + std::to_string(side) + ", " + toText(dice);
    };
    std::set<Position> listed;
    for (const Play& way : generator.plays(game, position, side, dice))
        ASSERT_TRUE(listed.insert(rules.positionAfter(position, side, way)).second) << context();
    ASSERT_TRUE(listed == naivePlays(game, position, side, dice)) << context();

    Tables::State state = rules.start(firstBits(game.sides()), side);
    state.position = position;
    state.moving = true;
    state.unplayed = dice;
    std::set<Position> stepped;
    stepByStep(rules, state, stepped);
    ASSERT_TRUE(listed == stepped) << context();
}

class Plays : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Games, Plays, testing::ValuesIn(gameIds([](const Listing& listing) {
                             return listing.family != Family::Dice && listing.id != "escaques";
                         })),
                         testName);

TEST_P(Plays, AgreeWithTheNaiveGeneratorAndWithStepByStepPlay) {
    for (const alfonsine::Setup& setup : everyVariant(listingOf(GetParam()))) {
        SCOPED_TRACE(nameOf(setup));
        Playthrough game(Record{"test", setup, {}, "plays"});
        playAtRandom(game, 600);
        const Tables& rules = *game.game().as<Tables>()->rules;
        for (size_t at = 0; at < game.cursor() && !HasFailure(); ++at)
            if (const auto& state = game.gameAt(at).as<Tables>()->state; !state.unplayed.empty())
                compare(rules, state.position, state.mover, state.unplayed);

        DiceStream whims(hashSeed(nameOf(setup)));
        for (int time = 0; time < 300 && rules.description().movement != Movement::Stacks && !HasFailure(); ++time) {
            const Position position = scattered(rules, whims);
            const Side side = whims.below(rules.description().sides());
            if (position.menOf(side) != 0 && position.menOf((side + 1) % rules.description().sides()) != 0)
                compare(rules, position, side, rules.diceToPlay(whims.next(rules.description().dice)));
        }
    }
}

TEST(Backgammon, PlaysEndWhereGnuBackgammonsDo) {
    const std::string sample = contentOf("tests/cases/gnubg.jsonl");
    int cases = 0;
    for (const auto line : split(sample, "\n")) {
        if (line.empty())
            continue;
        const auto known = nlohmann::json::parse(line);
        const Game game = positionOf("todas-tablas doubles=four", known["position"], known["seat"].get<int>() - 1);
        EXPECT_EQ(playsOf(game, known["throw"].get<std::string>()), known["positions"].get<std::set<std::string>>())
            << line;
        ++cases;
    }
    EXPECT_EQ(cases, 200);
}

} // namespace
} // namespace alfonsine::test

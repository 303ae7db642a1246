#include "support.h"

#include "engine/learning/trainer.h"
#include "engine/players/player.h"
#include "engine/players/review.h"
#include "engine/players/simulation.h"

namespace alfonsine::test {
namespace {

constexpr std::array everyLevel = {Level::Random, Level::Novice, Level::Baseline, Level::Adept, Level::Master};

Game afterBest(Game game, std::string_view actions) {
    play(game, actions);
    for (const Action& action : Player(game, networkOf(game.listing())).decide(game, Level::Master))
        game.apply(action);
    return game;
}

class Players : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Games, Players, testing::ValuesIn(gameIds([](const Listing& listing) {
                             return listing.family != Family::Dice || listing.id == "guirguiesca";
                         })),
                         testName);

TEST_P(Players, EveryLevelCanTakeOverAnyChoiceEvenInTheMiddleOfAPlay) {
    int choices = 0;
    for (const alfonsine::Setup& setup : everyVariant(listingOf(GetParam()))) {
        SCOPED_TRACE(nameOf(setup));
        Playthrough game(Record{"test", setup, {}, "levels"});
        playAtRandom(game);
        Player player(game.game(), networkOf(game.game().listing()));
        for (size_t at = 0; at < game.cursor(); at += 1 + game.cursor() / 14) {
            if (game.gameAt(at).turn().kind != Turn::Kind::Choose)
                continue;
            ++choices;
            for (const Level level : everyLevel) {
                Game next = game.gameAt(at);
                for (const Action& action : player.decide(next, level))
                    ASSERT_EQ(next.apply(action), Refusal::None) << toText(level) << " at " << at;
            }
        }
    }
    EXPECT_GT(choices, 0);
}

TEST_P(Players, ChoicesDoNotDependOnTheDiceToCome) {
    // The same moment of the same game, once with its seed and future known and once with typed dice and no future.
    Playthrough seeded(
        Record{"test", everyVariant(listingOf(GetParam())).at(GetParam() == "escaques" ? 3 : 0), {}, "future"});
    playAtRandom(seeded);
    int compared = 0;
    for (size_t at = 0; at < seeded.cursor() && compared < 4; ++at) {
        if (seeded.gameAt(at).turn().kind != Turn::Kind::Choose)
            continue;
        Record past = seeded.record();
        past.seed.reset();
        past.actions.resize(past.cursor = at);
        const auto decisionIn = [](const Game& game) {
            return Player(game, networkOf(game.listing()), 7).decide(game, Level::Master);
        };
        EXPECT_TRUE(decisionIn(seeded.gameAt(at)) == decisionIn(Playthrough(past).game()));
        ++compared;
    }
    EXPECT_GT(compared, 0);
}

class Networks : public testing::TestWithParam<std::string> {};

INSTANTIATE_TEST_SUITE_P(Games, Networks, testing::ValuesIn(gameIds(learning::isLearned)), testName);

TEST_P(Networks, FitTheirGameAndBeatRandomPlay) {
    const Listing& listing = listingOf(GetParam());
    ASSERT_NE(networkOf(listing), nullptr);
    ASSERT_TRUE(learning::fits(*networkOf(listing), listing));
    Simulation match = {setupOf(GetParam(), listing.fewestSeats), 200, "strength",
                        std::vector(listing.fewestSeats, Level::Random)};
    match.levels[0] = Level::Adept;
    match.network = networkOf(listing);
    const Tally tally = simulate(match);
    EXPECT_GT(static_cast<double>(tally.wins[0]) / static_cast<double>(tally.games - tally.draws),
              1.4 / listing.fewestSeats);
}

TEST_P(Networks, JudgeAPlayByItsChangesAsTheyJudgeItsWholePosition) {
    Playthrough game(Record{"test", setupOf(GetParam()), {}, "changes"});
    playAtRandom(game, 600);
    const tables::Tables& rules = *game.game().as<tables::Tables>()->rules;
    learning::Evaluator evaluator(rules, *networkOf(game.game().listing()));
    int compared = 0;
    for (size_t at = 0; at < game.cursor(); ++at) {
        auto state = game.gameAt(at).as<tables::Tables>()->state;
        if (!state.moving)
            continue;
        const auto best = evaluator.glance(state);
        rules.applyPlay(state, best.play);
        if (state.moving || state.company.result)
            continue;
        ASSERT_NEAR(best.chances.of[0], evaluator.judge(state, 0).of[0], 1e-4) << "at " << at;
        ++compared;
    }
    EXPECT_GT(compared, 0);
}

TEST(Prospects, AreTheSameForEitherSideAndTellAShotFromABlockedOne) {
    const auto inputsOf = [](const std::string& position, Side side) {
        learning::InputList inputs;
        learning::Prospects(positionOf("todas-tablas", position).as<tables::Tables>()->state.position)
            .list(side, 0, inputs);
        return inputs;
    };
    EXPECT_EQ(inputsOf("1@1 / 1@8 2@4", 0), inputsOf("1@17 2@21 / 1@24", 1));
    EXPECT_NE(inputsOf("1@1 / 1@8 2@4 2@5", 0).at(1), inputsOf("1@1 / 1@8 2@14 2@15", 0).at(1));
    EXPECT_TRUE(inputsOf("1@20 / 1@8 2@4", 0).empty());
}

TEST(Master, MakesThePointWithAnOpeningThreeOne) {
    EXPECT_EQ(positionIn(afterBest(startOf("todas-tablas doubles=four"), "3-1")),
              "2@1 5@12 2@17 4@19 2@20 / 5@6 3@8 5@13 2@24");
}

TEST(Master, CompletesABarata) {
    const Game game =
        afterBest(positionOf("emperador", "1@1 1@12 2@13 2@14 2@15 2@16 2@17 1@18 / 4@hand 11@24"), "6-2-1");
    EXPECT_EQ(game.result(), (Result{bit(0), Reason::Barata}));
}

TEST(Master, RaisesOnALikelyPointAndRefusesARaiseOnOne) {
    Game game = matchOf("guirguiesca reading=manuscript");
    play(game, "4-3, raise 20");
    const auto advice = Player(game).advise(game);
    const odds::LiveOdds odds(*game.as<dice::Match>()->rules);
    const bool leadIsFavourite = odds.ofHand(game.as<dice::Match>()->state.hand)[dice::lead] > 0.5;
    EXPECT_TRUE(advice.front().actions == std::vector<Action>{AnswerRaise{leadIsFavourite}});
    EXPECT_GT(afterBest(matchOf("guirguiesca"), "4-3").as<dice::Match>()->state.hand.value, 1);
}

TEST(Master, StopsShortOfAConjunction) {
    const Game game =
        afterBest(positionOf("escaques move=up-to rounds=1", "1@80 / 1@1 / 1@1 / 1@5 / 1@4 / 1@3 / 1@2"), "7");
    EXPECT_EQ(game.counters(0), 12);
}

TEST(Reviews, WitAndLuckAddUpToTheResultAndTheWorstSlipComesFirst) {
    Playthrough game(Record{"test", setupOf("todas-tablas"), {}, "review"});
    playAtRandom(game);
    const Review found = review(game, networkOf(game.game().listing()), [] { return true; });
    const Seat winner = game.game().result()->soleWinner();
    EXPECT_EQ(found.moments.back().chances[winner], 1);
    EXPECT_NEAR(found.moments.front().chances[winner] + found.wit[winner] + found.luck[winner], 1, 1e-9);
    EXPECT_NEAR(found.wit[0], -found.wit[1], 1e-6);
    ASSERT_GT(found.slips.size(), 5U);
    EXPECT_TRUE(std::ranges::is_sorted(found.slips, std::greater(), &Review::Slip::loss));
    EXPECT_GT(found.slips.front().loss, 0.03);
}

TEST(Reviews, EveryGameCanBeReviewedFromItsLotAndBatalla) {
    for (const Listing& listing : catalogue()) {
        Playthrough game(Record{"test", {listing.id, {}, listing.usualSeats()}, {}, "review"});
        playAtRandom(game, 60);
        const Review found = review(game, networkOf(listing), [] { return true; });
        EXPECT_DOUBLE_EQ(found.moments.at(0).chances[0], 1.0 / listing.usualSeats()) << listing.id;
    }
}

TEST(Reviews, AGameWithoutChoicesIsAllLuck) {
    Playthrough game(Record{"test", {"azar"}, {}, "review"});
    playAtRandom(game);
    const Review found = review(game, nullptr, [] { return true; });
    EXPECT_EQ(found.wit, (std::vector{0.0, 0.0}));
    EXPECT_TRUE(found.slips.empty());
}

TEST(Training, ARunThatIsResumedGoesAsItWouldHaveGone) {
    const Listing& game = listingOf("medio-emperador");
    learning::Network straight = learning::untrainedNetwork(game, 1);
    learning::trainBatch(straight, game, 1, 100);
    learning::Network resumed = learning::Network::fromBytes(straight.toBytes()).value();
    learning::trainBatch(straight, game, 1, 100);
    EXPECT_NE(resumed.toBytes(), straight.toBytes());
    learning::trainBatch(resumed, game, 1, 100);
    EXPECT_EQ(resumed.toBytes(), straight.toBytes());
}

TEST(Training, LearnsToBeatRandomPlayFromNothing) {
    const Listing& game = listingOf("todas-tablas");
    learning::Network network = learning::untrainedNetwork(game, 1);
    while (network.head.gamesTrained < 1000)
        learning::trainBatch(network, game, 1, 1000);
    EXPECT_GT(simulate({setupOf("todas-tablas"), 200, "learned", {Level::Adept, Level::Random}, 1, &network}).wins[0],
              170);
}

} // namespace
} // namespace alfonsine::test

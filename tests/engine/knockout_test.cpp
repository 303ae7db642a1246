#include "support.h"

#include "engine/record/file_format.h"

namespace alfonsine::test {
namespace {

Knockout knockoutOf(const std::string& game, int names, const std::string& seed = "draw") {
    return Knockout({"test", game, {}, std::vector<std::string>(names, "Name"), seed});
}

void playOut(Knockout& knockout) {
    for (int bout = 0; bout < std::ssize(knockout.bouts()); ++bout) {
        while (knockout.bouts()[bout].isOpen()) {
            const int number = knockout.bouts()[bout].draws;
            Playthrough game(knockout.gameOf(bout, number));
            playAtRandom(game);
            knockout.store(bout, number, game);
        }
    }
}

TEST(Knockouts, ByesComeOnlyInTheFirstRoundAndEverybodyIsDrawnOnce) {
    for (int names = Knockout::fewestNames; names <= Knockout::mostNames; ++names) {
        Knockout knockout = knockoutOf("mayores", names);
        playOut(knockout);
        std::multiset<int> drawn;
        for (const Bout& bout : knockout.bouts()) {
            EXPECT_TRUE(!bout.bye || bout.round == 0);
            if (bout.round == 0)
                drawn.insert(bout.entrants.begin(), bout.entrants.end() - (bout.bye ? 1 : 0));
        }
        EXPECT_EQ(std::ssize(drawn), names);
        EXPECT_EQ(std::ssize(std::set(drawn.begin(), drawn.end())), names);
        EXPECT_EQ(std::ranges::count(knockout.bouts(), false, &Bout::bye), names - 1);
        EXPECT_NE(knockout.champion(), nobody);
        EXPECT_EQ(std::get<Knockout>(loadDocument(toJson(knockout.record()))).champion(), knockout.champion());
    }
}

TEST(Knockouts, ADrawIsReplayedAndAfterThreeABatallaDecides) {
    std::set<int> drawsSeen;
    for (int seed = 0; seed < 200; ++seed) {
        Knockout knockout = knockoutOf("mayores", 64, std::to_string(seed));
        playOut(knockout);
        for (int number = 0; number < std::ssize(knockout.bouts()); ++number) {
            const Bout& bout = knockout.bouts()[number];
            drawsSeen.insert(bout.draws);
            ASSERT_EQ(std::ssize(knockout.record().games.at(number)), std::min(bout.draws + 1, 3));
            ASSERT_EQ(bout.batalla.has_value(), bout.draws == 3);
            ASSERT_TRUE(!bout.batalla || bout.winner == bout.entrants[(*bout.batalla)[0] > (*bout.batalla)[1] ? 0 : 1]);
        }
    }
    EXPECT_EQ(drawsSeen, (std::set{0, 1, 2, 3}));
}

TEST(Knockouts, EveryGameForTwoCanHaveOneThatSavesAndResumes) {
    for (const std::string& game : gameIds([](const Listing& listing) { return listing.fewestSeats == 2; })) {
        Knockout knockout = knockoutOf(game, 4);
        Playthrough begun(knockout.gameOf(1, 0));
        playAtRandom(begun, 1);
        knockout.store(1, 0, begun);
        knockout.award(0, Award{1, true});
        auto resumed = std::get<Knockout>(loadDocument(toJson(knockout.record())));
        playOut(knockout);
        playOut(resumed);
        EXPECT_TRUE(resumed.record() == knockout.record()) << game;
        EXPECT_NE(resumed.champion(), nobody);
    }
}

TEST(Knockouts, CorrectingAResultClearsOnlyWhatFollowedFromIt) {
    Knockout knockout = knockoutOf("riffa", 8);
    playOut(knockout);
    const Bout first = knockout.bouts()[0];
    const int otherHalf = knockout.bouts()[5].winner;
    knockout.award(0, Award{first.winner == first.entrants[0] ? 1 : 0});
    EXPECT_TRUE(knockout.bouts()[4].isOpen());
    EXPECT_EQ(knockout.bouts()[5].winner, otherHalf);
    EXPECT_EQ(knockout.champion(), nobody);
}

TEST(Knockouts, NeedThreeToSixtyFourNamesAndAGameForTwo) {
    EXPECT_EQ(causeOf([] { knockoutOf("azar", 2); }), BadInput::Cause::BadEntrantCount);
    EXPECT_EQ(causeOf([] { knockoutOf("azar", 65); }), BadInput::Cause::BadEntrantCount);
    EXPECT_EQ(causeOf([] { knockoutOf("el-mundo", 4); }), BadInput::Cause::NotForTwo);
}

} // namespace
} // namespace alfonsine::test

#include "support.h"

namespace alfonsine::test {
namespace {

constexpr int undecided = 99;

/// What one hand brings the lead.
int gain(std::string_view game, std::string_view throws) {
    Game hand = startOf(game);
    play(hand, throws);
    return hand.result() ? hand.counters(0) : undecided;
}

Seat thrower(std::string_view game, std::string_view throws) {
    Game hand = startOf(game);
    play(hand, throws);
    return hand.turn().who;
}

int winningFirstThrows(std::string_view game) {
    int ways = 0;
    for (const Chance& chance : chancesOf(startOf(game).turn().dice))
        ways += gain(game, toText(chance.dice)) == 1 ? chance.weight : 0;
    return ways;
}

TEST(Batalla, TheHighestLeadsAndOnlyThoseTiedForHighestThrowAgain) {
    Game game(alfonsine::Setup{"el-mundo", {}, 4});
    EXPECT_TRUE(happened(play(game, "5, 2, 5, 4"), Event::Kind::BatallaTied));
    play(game, "1");
    EXPECT_EQ(game.turn().who, 2);
    play(game, "3");
    EXPECT_EQ(game.stage(), Game::Stage::Play);
    EXPECT_EQ(game.turn().who, 2);
}

TEST(Mayores, TheHigherTotalWinsAndEqualTotalsDraw) {
    EXPECT_EQ(gain("mayores", "6-3-1, 4-4-1"), 1);
    EXPECT_EQ(gain("mayores", "6-3-1, 4-4-3"), -1);
    EXPECT_EQ(gain("mayores", "6-3-1, 4-4-2"), 0);
}

TEST(Menores, TheLowerTotalWins) {
    EXPECT_EQ(gain("menores", "6-3-1, 4-4-1"), -1);
    EXPECT_EQ(gain("menores", "6-3-1, 4-4-3"), 1);
}

TEST(TantoEnUno, OneDieMustEqualTheOtherTwo) {
    EXPECT_EQ(winningFirstThrows("tanto-en-uno"), 45);
    EXPECT_EQ(gain("tanto-en-uno", "2-2-2, 2-5-3"), -1);
}

TEST(ParConAs, ThreeAcesCountAndAPairOfAcesDoesNot) {
    EXPECT_EQ(winningFirstThrows("par-con-as"), 16);
    EXPECT_EQ(gain("par-con-as", "1-1-1"), 1);
    EXPECT_EQ(gain("par-con-as", "1-1-4"), undecided);
}

TEST(Triga, ThreeAlikeAndTheExtremeTotalsWin) {
    EXPECT_EQ(winningFirstThrows("triga"), 42);
    EXPECT_EQ(gain("triga", "4-2-1, 3-3-3"), -1);
}

TEST(Riffa, APairIsKeptAndTheThirdDieThrownOnceMore) {
    EXPECT_EQ(thrower("riffa", "1-2-3"), 0);
    EXPECT_EQ(gain("riffa", "1-2-3, 4-6-4, 1, 3-3-3, 4"), -1);
    EXPECT_EQ(gain("riffa", "4-6-4, 1, 3-3-3, 3"), 0);
}

TEST(Marlota, TheFirstPointIsTheOpponentsAndOtherThrowsAreIgnored) {
    EXPECT_EQ(gain("marlota", "1-1-1, 4-3-1, 4-2-2, 6-6-6, 4-3-2, 5-2-1"), -1);
    EXPECT_EQ(gain("marlota", "4-3-1, 4-3-2, 6-6-1, 3-3-3"), 1);
    EXPECT_EQ(thrower("marlota", "4-3-1, 4-3-2, 6-6-1"), 0);
}

TEST(AzarEight, AzarIsThreeToSevenAndTwentyToTwentyFour) {
    EXPECT_EQ(winningFirstThrows("azar-eight"), 70);
    EXPECT_EQ(gain("azar-eight", "8-8-3, 8-8-4"), -1);
}

TEST(TrigaPoint, TheReadingsDifferOnTheOpponentThrowingTheLeadsPoint) {
    EXPECT_EQ(gain("triga-point", "4-3-1, 5-2-1"), -1);
    EXPECT_EQ(gain("triga-point reading=manuscript", "4-3-1, 5-2-1"), 1);
}

TEST(TrigaPoint, AsRetoldTheThrowerWinsWithATrigaOrEitherPoint) {
    EXPECT_EQ(gain("triga-point", "4-3-1, 5-3-2, 6-3-1"), 1);
    EXPECT_EQ(gain("triga-point", "4-3-1, 5-3-2, 6-6-1, 4-4-4"), -1);
}

TEST(TrigaPoint, InTheManuscriptTrigasStopCountingInTheRace) {
    EXPECT_EQ(gain("triga-point reading=manuscript", "4-3-1, 5-3-1, 6-6-6"), undecided);
    EXPECT_EQ(gain("triga-point reading=manuscript", "4-3-1, 5-3-1, 3-3-3"), -1);
}

TEST(Azar, AzarWinsTheFirstThrowAndThreeAlikeMeanNothing) {
    EXPECT_EQ(winningFirstThrows("azar"), 40);
    EXPECT_EQ(gain("azar", "3-3-3"), undecided);
}

TEST(Azar, AsRetoldTheOpponentThrowsSecond) {
    EXPECT_EQ(thrower("azar", "4-3-1"), 1);
    EXPECT_EQ(gain("azar", "4-3-1, 6-6-6"), 1);
    EXPECT_EQ(gain("azar", "4-3-1, 5-2-1"), -1);
}

TEST(Azar, AsRetoldAzarDoesNothingOnceBothHavePoints) {
    EXPECT_EQ(thrower("azar", "4-3-1, 5-3-1, 6-6-6"), 1);
}

TEST(Azar, AsRetoldAnyPointOfOnesOwnWins) {
    EXPECT_EQ(gain("azar", "4-3-1, 5-3-1, 3-3-3"), 1);
    EXPECT_EQ(gain("azar", "4-3-1, 5-3-1, 6-6-1, 6-6-6, 6-5-2"), 1);
}

TEST(Azar, AsRetoldATakenPointOfTheOtherLosesAndAGivenOneDraws) {
    EXPECT_EQ(gain("azar", "4-3-1, 5-3-1, 6-6-1, 6-5-2"), 1);
    EXPECT_EQ(gain("azar", "4-3-1, 5-3-1, 5-2-1"), 0);
}

TEST(Azar, InTheManuscriptTheLeadThrowsAgainAndReazarLoses) {
    EXPECT_EQ(thrower("azar reading=manuscript", "4-3-1"), 0);
    EXPECT_EQ(gain("azar reading=manuscript", "4-3-1, 6-6-6"), -1);
}

TEST(Azar, InTheManuscriptEncuentroStartsAfresh) {
    EXPECT_EQ(gain("azar reading=manuscript", "4-3-1, 5-2-1, 6-6-6"), 1);
}

TEST(Azar, InTheManuscriptAPointWinsForItsOwnerWhoeverThrowsIt) {
    EXPECT_EQ(thrower("azar reading=manuscript", "4-3-1, 5-3-1"), 1);
    EXPECT_EQ(gain("azar reading=manuscript", "4-3-1, 5-3-1, 3-3-3"), 1);
}

TEST(MedioAzar, TheValueIsOneThenThreeAndRisesWithEachAzarWhileSeeking) {
    EXPECT_EQ(gain("medio-azar", "4-2-1"), 1);
    EXPECT_EQ(gain("medio-azar", "4-3-1, 5-3-1, 5-2-1"), -3);
    EXPECT_EQ(gain("medio-azar", "4-3-1, 6-6-2, 1-1-1, 5-3-1, 6-6-6, 3-3-3"), 5);
}

TEST(MedioAzar, AzarOnTheExtraThrowWins) {
    EXPECT_EQ(gain("medio-azar", "4-3-1, 5-2-1, 1-1-1"), 3);
}

TEST(MedioAzar, AsRetoldTheOpponentMayComeToOwnAllSixPoints) {
    const std::string allSix = "4-3-1, 4-3-1, 4-3-2, 4-3-1, 4-3-3, 4-3-1, 4-4-3, 4-3-1, 4-4-4, 4-3-1, 5-4-4";
    for (const char* point : {"4-3-1", "4-3-2", "4-3-3", "4-4-3", "4-4-4", "5-4-4"})
        EXPECT_EQ(gain("medio-azar", allSix + ", " + point + ", 1-1-1"), 3);
}

TEST(MedioAzar, InTheManuscriptTheExtraThrowReplacesThePointAndAddsThree) {
    EXPECT_EQ(gain("medio-azar reading=manuscript", "4-3-1, 5-2-1, 4-3-3, 4-3-1, 5-2-1"), 6);
}

TEST(AzarPujado, EveryThrowThatDecidesNothingRaisesTheValue) {
    EXPECT_EQ(gain("azar-pujado", "4-3-1, 5-3-1, 6-6-1, 6-6-1, 5-2-1"), -5);
}

TEST(Guirguiesca, TheSecondThrowWinsWithTheOpponentsPointAndLosesWithAzar) {
    EXPECT_EQ(winningFirstThrows("guirguiesca"), 6);
    EXPECT_EQ(gain("guirguiesca", "4-3, 5-2"), 1);
    EXPECT_EQ(gain("guirguiesca", "4-3, 6-5"), -1);
}

TEST(Guirguiesca, TheReadingsDifferOnALaterAzar) {
    EXPECT_EQ(gain("guirguiesca", "4-3, 4-4, 1-1"), -1);
    EXPECT_EQ(gain("guirguiesca reading=manuscript", "4-3, 4-4, 1-1"), undecided);
}

TEST(Guirguiesca, ARaiseBindsAsRetoldAndGoesAsFarAsTheSmallerPurse) {
    Game game = matchOf("guirguiesca purse=10 stake=2");
    play(game, "4-3");
    EXPECT_EQ(game.turn().who, 1);
    EXPECT_EQ(attempt(game, "raise 5"), Refusal::BeyondPurse);
    play(game, "raise 4");
    EXPECT_EQ(attempt(game, "refuse"), Refusal::NotNow);
    play(game, "5-2");
    EXPECT_EQ(pursesIn(game), (std::vector{20, 0}));
}

TEST(Guirguiesca, InTheManuscriptARaiseMayBeRefused) {
    Game game = matchOf("guirguiesca reading=manuscript");
    play(game, "4-3, raise 4, refuse, 5-2");
    EXPECT_EQ(game.counters(0), 25);
    play(game, "4-3, raise 4, accept, 5-2");
    EXPECT_EQ(game.counters(0), 20);
}

TEST(Panquist, TheWinningThrowPaysByItsDice) {
    for (const auto& row : std::map<std::string, int>{{"6-2-1", 1}, {"4-3-2", 2}, {"3-3-3", 3}, {"4-4-1", 4}})
        EXPECT_EQ(gain("panquist reading=manuscript", "4-3-1, 5-3-1, " + row.first), row.second);
}

TEST(Panquist, AsRetoldOnlyTheThrowersOwnPointCounts) {
    EXPECT_EQ(gain("panquist", "4-3-1, 5-3-1, 4-4-1"), undecided);
    EXPECT_EQ(gain("panquist", "4-3-1, 5-3-1, 3-3-2"), -4);
}

TEST(Panquist, TheMirroredTablePaysThreeForFiveOneOne) {
    EXPECT_EQ(gain("panquist", "4-2-1, 5-3-1, 5-1-1"), -2);
    EXPECT_EQ(gain("panquist table=mirrored", "4-2-1, 5-3-1, 5-1-1"), -3);
}

TEST(Match, TheLeadAlternatesExceptThatInPanquistTheWinnerHasIt) {
    Game azar = matchOf("azar");
    play(azar, "1-1-1");
    EXPECT_EQ(azar.turn().who, 1);
    Game panquist = matchOf("panquist reading=manuscript");
    play(panquist, "4-3-1, 5-3-1, 6-2-1");
    EXPECT_EQ(panquist.turn().who, 0);
    play(panquist, "4-3-1, 5-3-1, 5-2-1");
    EXPECT_EQ(panquist.turn().who, 1);
}

TEST(Match, DrawsCountAsHandsAndEqualPursesShareTheWin) {
    Game game = matchOf("mayores hands=2");
    play(game, "1-2-3, 2-2-2, 1-2-3, 2-2-2");
    EXPECT_EQ(game.result(), (Result{0b11, Reason::HandsPlayed}));
}

TEST(Match, APurseThatCannotCoverTheHandPaysWhatItHasAndEndsTheMatch) {
    Game game = matchOf("medio-azar purse=2");
    play(game, "4-3-1, 5-3-1, 5-2-1");
    EXPECT_EQ(pursesIn(game), (std::vector{0, 4}));
    EXPECT_EQ(game.result(), (Result{bit(1), Reason::EmptyPurse}));
}

TEST(Match, TheTableMayFinishAfterThisHand) {
    Game game = matchOf("azar");
    play(game, "last round, 1-1-1");
    EXPECT_EQ(game.result(), (Result{bit(0), Reason::Agreed}));
}

TEST(SuddenDeath, AllThrowAgainIfNobodySucceedsAndOnlyThoseWhoDoStayIn) {
    Game game = matchOf("triga", 3);
    play(game, "4-3-1, 4-3-1, 4-3-1, 1-1-1, 4-3-1, 6-6-6, 4-3-1");
    EXPECT_EQ(game.turn().who, 2);
    play(game, "2-2-2");
    EXPECT_EQ(pursesIn(game), (std::vector{23, 23, 26}));
}

} // namespace
} // namespace alfonsine::test

#include "support.h"

#include "engine/tables/judgement.h"

namespace alfonsine::test {
namespace {

using Cause = BadInput::Cause;
using Positions = std::set<std::string>;

Game after(Game game, std::string_view actions) {
    play(game, actions);
    return game;
}

Game todas(const std::string& position, std::string_view actions) {
    return after(positionOf("todas-tablas", position), actions);
}

TEST(Tables, EachGameStartsAsTheBookHasIt) {
    const std::map<std::string, std::string> starts = {
        {"quinze-tablas", "2@1 2@2 2@3 2@4 2@5 2@6 2@7 1@8 / 1@17 2@18 2@19 2@20 2@21 2@22 2@23 2@24"},
        {"quinze-tablas men=1", "1@1 / 1@24"},
        {"fallas", "2@1 13@19 / 13@6 2@24"},
        {"seys-dos-e-as", "3@1 4@2 8@6 / 5@3 5@4 5@5"},
        {"cab-e-quinal-two", "1@4 14@5 / 14@6 1@7"},
        {"todas-tablas", "2@1 5@12 3@17 5@19 / 5@6 3@8 5@13 2@24"},
        {"todas-tablas layout=literal", "2@1 5@13 3@17 5@19 / 5@6 3@8 5@12 2@24"},
        {"laquet", "3@2 3@3 3@4 3@5 2@6 1@13 / 14@1 1@24"},
        {"reencontrat", "15@13 / 15@1"},
        {"emperador-seven", "17@1 / 17@28"},
        {"el-mundo", "12@hand / 12@hand / 12@hand / 12@hand"}};
    for (const auto& start : starts)
        EXPECT_EQ(positionIn(startOf(start.first)), start.second);
}

TEST(Tables, WhereTheSidesDifferTheWinnerOfTheBatallaTakesTheFirst) {
    const Game game = after(Game(alfonsine::Setup{"laquet"}), "2, 5");
    EXPECT_EQ(game.sideOf(1), 0);
    EXPECT_EQ(game.turn().who, 1);
}

TEST(Tables, DoublesGiveNothingExtraUnlessPlayedFourTimes) {
    EXPECT_EQ(playsOf(positionOf("todas-tablas", "1@1 / 1@24"), "2-2"), Positions{"1@5 / 1@24"});
    EXPECT_EQ(playsOf(positionOf("todas-tablas doubles=four", "1@1 / 1@24"), "2-2"), Positions{"1@9 / 1@24"});
}

TEST(Tables, EachStopOfAManMustBeLegal) {
    EXPECT_EQ(playsOf(positionOf("todas-tablas", "1@1 / 2@3 2@4"), "3-2"), Positions{"1@1 / 2@3 2@4"});
}

TEST(Tables, TwoMenCloseAPointAndALoneManIsHit) {
    const Game game = todas("2@1 / 2@3 1@4", "3-2");
    EXPECT_EQ(attempt(game, "move 1 by 2"), Refusal::PointClosed);
    EXPECT_EQ(positionIn(after(game, "move 1 by 3")), "1@1 1@4 / 1@hand 2@3");
}

TEST(Tables, AManInHandEntersBeforeAnyOtherMoves) {
    const Game game = todas("1@hand 1@10 / 1@24", "3-2");
    EXPECT_EQ(attempt(game, "move 10 by 2"), Refusal::MustEnterFirst);
    EXPECT_EQ(positionIn(after(game, "move hand by 3, move 10 by 2")), "1@3 1@12 / 1@24");
}

TEST(Tables, BearingOffWaitsUntilAllAreHome) {
    const Game game = todas("1@18 1@22 / 1@1", "3-1");
    EXPECT_EQ(attempt(game, "move 22 by 3"), Refusal::NotAllHome);
    EXPECT_EQ(positionIn(after(game, "move 18 by 1, move 22 by 3")), "1@19 / 1@1");
}

TEST(Tables, ALargerDieBearsOffOnlyTheRearmostMan) {
    const Game game = todas("2@21 1@23 / 1@1", "6-1");
    EXPECT_EQ(attempt(game, "move 23 by 6"), Refusal::NotRearmost);
    EXPECT_EQ(attempt(game, "move 21 by 6"), Refusal::None);
}

TEST(Tables, WhenOnlyOneDieCanBePlayedItMustBeTheGreater) {
    EXPECT_EQ(attempt(todas("1@1 / 2@9", "6-2"), "move 1 by 2"), Refusal::GreaterTotalCanBePlayed);
}

TEST(Tables, BearingOffTheLastManCountsAsTheWholeThrowAndWins) {
    EXPECT_EQ(todas("1@23 / 1@1", "6-1, move 23 by 6, end turn").result(), (Result{bit(0), Reason::AllBorneOff}));
}

TEST(Tables, ATurnCannotEndWhileADieCanBePlayed) {
    EXPECT_EQ(attempt(todas("1@1 / 1@24", "6-2, move 1 by 6"), "end turn"), Refusal::DiceLeftToPlay);
}

TEST(Tables, ResigningGivesTheOtherTheGame) {
    EXPECT_EQ(after(startOf("emperador"), "withdraw 1").result(), (Result{bit(1), Reason::OthersWithdrew}));
}

TEST(Tables, SidesThatHavePassedEachOtherCanNoLongerTouch) {
    const auto touch = [](const std::string& position) {
        const Game game = positionOf("todas-tablas", position);
        return canStillTouch(game.as<tables::Tables>()->rules->description(),
                             game.as<tables::Tables>()->state.position);
    };
    EXPECT_TRUE(touch("1@12 / 1@13"));
    EXPECT_FALSE(touch("1@13 / 1@12"));
    EXPECT_TRUE(touch("1@24 / 1@hand"));
}

TEST(KnownFaults, TheLargerDieMayNotBePlayedSoAsToDropTheOther) {
    // After 10 to 16 no two is left, but 1 to 7 to 9 plays both.
    EXPECT_EQ(attempt(todas("1@1 1@10 / 2@3 2@12 2@18", "6-2"), "move 10 by 6"), Refusal::MoreDiceCanBePlayed);
}

TEST(KnownFaults, APlayIsNotRefusedForTheOrderOfTheDice) {
    for (const char* dice : {"6-2", "2-6"})
        EXPECT_EQ(positionIn(todas("1@1 / 2@7", std::string(dice) + ", move 1 by 2, move 3 by 6, end turn")),
                  "1@9 / 2@7");
}

TEST(KnownFaults, BearingOffDoesNotStopAtTheFirstUnusableDie) {
    EXPECT_EQ(playsOf(positionOf("emperador", "1@19 1@24 / 2@20 2@21 2@23"), "4-2-1"),
              Positions{"1@19 / 2@20 2@21 2@23"});
}

TEST(KnownFaults, TheLastDieCanBeTakenBackUntilTheTurnIsConfirmed) {
    const Game game = todas("1@1 / 1@24", "6-2, move 1 by 6, move 7 by 2");
    EXPECT_EQ(game.turn().who, 0);
    EXPECT_TRUE(game.choices() == std::vector<Action>{EndTurn{}});
}

TEST(Falla, AThrowThatCannotBePlayedInFullLosesWithoutAMove) {
    const Game game = after(positionOf("fallas", "1@1 / 2@7 2@8 2@9 2@10"), "6-2-1");
    EXPECT_EQ(game.result(), (Result{bit(1), Reason::Falla}));
    EXPECT_EQ(positionIn(game), "1@1 / 2@7 2@8 2@9 2@10");
}

TEST(Falla, BearingOffTheLastManIsNoFalla) {
    EXPECT_EQ(after(positionOf("fallas", "1@24 / 1@1"), "6-2-1, move 24 by 6, end turn").result(),
              (Result{bit(0), Reason::AllBorneOff}));
}

TEST(SingleFile, AManMayNotJoinAnotherInTheFirstHalf) {
    const Game game = after(positionOf("emperador", "2@1 1@4 1@10 1@13 / 15@24"), "3-3-3");
    EXPECT_EQ(attempt(game, "move 1 by 3"), Refusal::SingleFile);
    EXPECT_EQ(attempt(game, "move 10 by 3"), Refusal::None);
}

TEST(SingleFile, TheStartingPileBarsEnteringWithAnAceUnderEitherOption) {
    for (const char* game : {"emperador", "emperador single-file=entry"})
        EXPECT_EQ(attempt(after(positionOf(game, "1@hand 14@1 / 15@24"), "1-2-3"), "move hand by 1"),
                  Refusal::SingleFile);
}

TEST(SingleFile, OnEntryOnlyMenOnTheBoardMayJoin) {
    EXPECT_EQ(attempt(after(positionOf("emperador single-file=entry", "2@1 1@4 / 15@24"), "3-3-3"), "move 1 by 3"),
              Refusal::None);
}

TEST(Barata, AWallOfSixAgainstFourInHandWinsAtTheEndOfTheTurn) {
    const std::string wall = "1@1 2@13 2@14 2@15 2@16 2@17 2@18 / ";
    const std::string moves = "1-1-1, move 1 by 1, move 2 by 1, move 3 by 1";
    EXPECT_FALSE(after(positionOf("emperador", wall + "4@hand"), moves).result());
    EXPECT_EQ(after(positionOf("emperador", wall + "4@hand"), moves + ", end turn").result(),
              (Result{bit(0), Reason::Barata}));
    EXPECT_FALSE(after(positionOf("emperador", wall + "3@hand"), moves + ", end turn").result());
}

TEST(Barata, AWallThatThePlayBreaksDoesNotWin) {
    EXPECT_FALSE(after(positionOf("emperador", "2@13 2@14 2@15 2@16 2@17 2@18 / 4@hand"),
                       "1-1-1, move 13 by 1, move 14 by 1, move 15 by 1, end turn")
                     .result());
}

TEST(Barata, WithSevenSidedDiceTheWallIsSeven) {
    const std::string moves = "1-1-1, move 1 by 1, move 2 by 1, move 3 by 1, end turn";
    const std::string six = "1@1 2@15 2@16 2@17 2@18 2@19 2@20";
    EXPECT_FALSE(after(positionOf("emperador-seven", six + " / 4@hand"), moves).result());
    EXPECT_EQ(after(positionOf("emperador-seven", six + " 2@21 / 4@hand"), moves).result(),
              (Result{bit(0), Reason::Barata}));
}

TEST(Manera, WhenNobodyCouldPlayAnyDieTheGameIsDrawn) {
    const std::string shut = "1@hand 2@19 2@20 2@21 2@22 2@23 2@24 / 1@hand 2@1 2@2 2@3 2@4 2@5 2@6";
    EXPECT_EQ(todas(shut, "6-5").result(), (Result{0, Reason::Manera}));
}

TEST(Manera, BarataIsTestedFirst) {
    const std::string shut = "1@hand 2@19 2@20 2@21 2@22 2@23 2@24 / 4@hand 2@1 2@2 2@3 2@4 2@5";
    const std::string allShut = "1@hand 1@6 2@19 2@20 2@21 2@22 2@23 2@24" + shut.substr(shut.find(" /"));
    EXPECT_EQ(after(positionOf("emperador", allShut), "1-2-3").result(), (Result{bit(0), Reason::Barata}));
}

TEST(ThrowAgain, DiceAllAlikeArePlayedOnceAndThrownAgainEvenIfUnplayable) {
    EXPECT_EQ(after(startOf("pareia-de-entrada dice=2"), "2-2, move hand by 2, move hand by 2, end turn").turn().who,
              0);
    EXPECT_EQ(after(positionOf("pareia-de-entrada", "1@hand / 2@2"), "2-2-2").turn().who, 0);
    EXPECT_EQ(after(positionOf("pareia-de-entrada", "1@hand / 2@2 2@3"), "2-2-3").turn().who, 1);
}

TEST(Passing, TheNextSeatPlaysWhatTheThrowerCannotAndStillHasItsOwnTurn) {
    Game game = positionOf("buffa-cortesa dice=2", "1@hand / 2@2 2@3");
    EXPECT_TRUE(happened(play(game, "3-2"), Event::Kind::DicePassed));
    EXPECT_EQ(game.turn().who, 1);
    play(game, "move 2 by 3, move 3 by 2, end turn");
    EXPECT_EQ(game.turn().who, 1);
    EXPECT_EQ(game.turn().kind, Turn::Kind::Throw);
}

TEST(Passing, PassedDiceCanWin) {
    EXPECT_EQ(
        after(positionOf("buffa-cortesa dice=2", "1@16 / 2@21"), "5-5, move 21 by 5, move 21 by 5, end turn").result(),
        (Result{bit(1), Reason::AllBorneOff}));
}

TEST(Laquet, OneManClosesAPoint) {
    EXPECT_EQ(attempt(after(positionOf("laquet", "2@6 / 1@4"), "2-1"), "move 6 by 2"), Refusal::LoneManCloses);
}

TEST(CabEQuinal, TheAgreedNumberIsPlayedLikeADie) {
    EXPECT_EQ(playsOf(positionOf("cab-e-quinal-two third=4", "1@1 / 1@24"), "2-1"), Positions{"1@8 / 1@24"});
}

TEST(DozeCanes, MenEnterHitAndNeverMoveAgain) {
    const Game game = after(startOf("doze-canes"), "3-2, move hand by 3, move hand by 2, end turn, 3-3");
    EXPECT_EQ(positionIn(after(game, "move hand by 3")), "11@hand 1@2 / 11@hand 1@3");
    EXPECT_EQ(attempt(after(game, "move hand by 3"), "move 3 by 3"), Refusal::MenStayPut);
}

TEST(DozeCanes, TheWinnerHasEveryManInAndNoneAlone) {
    EXPECT_EQ(after(positionOf("doze-canes", "1@hand 10@1 1@2 / 12@hand"), "2-2, move hand by 2, end turn").result(),
              (Result{bit(0), Reason::AllDoubled}));
    EXPECT_FALSE(
        after(positionOf("doze-canes", "1@hand 10@1 1@2 / 12@hand"), "3-3, move hand by 3, end turn").result());
}

TEST(Doblet, ADieBringsDownOnlyItsOwnStackAndIsOtherwisePassed) {
    Game game = startOf("doblet");
    play(game, "1-1-2, move hand by 1");
    EXPECT_EQ(attempt(game, "move hand by 1"), Refusal::AlreadyDown);
    EXPECT_EQ(attempt(game, "move 1 by 1"), Refusal::MustBringDownFirst);
    EXPECT_TRUE(happened(play(game, "move hand by 2, end turn"), Event::Kind::DicePassed));
}

TEST(Doblet, BearingOffBeginsInTheMiddleOfAThrow) {
    const std::string low = "1-2-3, move hand by 1, move hand by 2, move hand by 3, end turn, ";
    const std::string fourAndFive = "4-5-5, move hand by 4, move hand by 5, end turn, move hand by 5, end turn, ";
    const Game game =
        after(startOf("doblet"), low + low + fourAndFive + "4-4-4, move hand by 4, end turn, 6-1-1, move hand by 6");
    EXPECT_EQ(attempt(game, "move 1 by 1"), Refusal::None);
    EXPECT_EQ(attempt(game, "move 2 by 1"), Refusal::OwnNumberOnly);
}

TEST(ElMundo, APlayerHitsOnlyTheNextTwoSeatsUnlessAnyoneMayBeHit) {
    const std::string position = "2@7 / 1@8 / 1@hand / 1@9";
    EXPECT_EQ(attempt(after(positionOf("el-mundo", position), "1-2-6"), "move 7 by 1"), Refusal::None);
    EXPECT_EQ(attempt(after(positionOf("el-mundo", position), "1-2-6"), "move 7 by 2"), Refusal::LoneManCloses);
    EXPECT_EQ(attempt(after(positionOf("el-mundo hit=anyone", position), "1-2-6"), "move 7 by 2"), Refusal::None);
}

TEST(ElMundo, PlayingOnAFinisherTakesACounterIsSkippedAndTheFirstWins) {
    Game game = after(positionOf("el-mundo finish=all", "1@18 / 1@24 / 1@6 / 1@12"), "1-1-1, move 18 by 1, end turn");
    EXPECT_EQ(pursesIn(game), (std::vector{1, -1, 0, 0}));
    EXPECT_FALSE(game.result());
    play(game, "1-1-1, move 24 by 1, end turn, 1-1-1, move 6 by 1, end turn");
    EXPECT_EQ(game.result(), (Result{bit(0), Reason::AllBorneOff}));
}

TEST(PositionText, WhatCannotStandOnTheBoardIsRefusedWithTheCause) {
    const auto cause = [](const char* game, const char* position) {
        return causeOf([&] { positionOf(game, position); });
    };
    EXPECT_EQ(cause("todas-tablas", "16@1 / 1@24"), Cause::TooManyMen);
    EXPECT_EQ(cause("todas-tablas", "1@5 / 1@5"), Cause::SharedPoint);
    EXPECT_EQ(cause("todas-tablas", "1@5 1@5 / 1@6"), Cause::RepeatedPoint);
    EXPECT_EQ(cause("todas-tablas", "1@5"), Cause::WrongSideCount);
    EXPECT_EQ(cause("todas-tablas", "5 / 1@6"), Cause::BadPositionText);
    EXPECT_EQ(cause("todas-tablas", "- / 1@6"), Cause::FinishedPosition);
    EXPECT_EQ(cause("medio-emperador", "1@10 / 1@24"), Cause::OffRoute);
    EXPECT_EQ(cause("laquet", "1@hand / 1@24"), Cause::NoHand);
    EXPECT_EQ(cause("doblet", "1@1 / 1@24"), Cause::NoPositions);
}

TEST(PositionText, OrderSpacingAndCaseDoNotMatter) {
    EXPECT_EQ(positionIn(positionOf("todas-tablas", " 2@12\t1@HAND/1@24\n")), "1@hand 2@12 / 1@24");
}

} // namespace
} // namespace alfonsine::test

#include "window/window_fixture.h"

#include <QClipboard>
#include <QTest>

namespace alfonsine::test {
namespace {

class AtTable : public InWindow {};

TEST_F(AtTable, AManDroppedSeveralDiceAwayPlaysThemAndUsedDiceDim) {
    startTyped("emperador", "2@1 / 2@24");
    type("651");
    drag(reach(place(1)), reach(place(12)));
    EXPECT_EQ(positionIn(game()), "1@1 1@12 / 2@24");
    EXPECT_EQ(table().tray()->spent(), 0b011);
}

TEST_F(AtTable, TheWayIsAskedOnlyWhenTheWaysDifferByAHit) {
    startTyped("todas-tablas", "1@1 / 1@4 2@24");
    type("53");
    drag(reach(place(1)), reach(place(9)));
    click("Hitting on 4");
    EXPECT_EQ(positionIn(game()), "1@9 / 1@hand 2@24");
}

TEST_F(AtTable, ARefusedMoveSaysWhichRuleRefusesIt) {
    startTyped("todas-tablas", "2@1 / 2@4");
    type("53");
    drag(reach(place(1)), reach(place(4)));
    EXPECT_TRUE(textOf("complaint").contains("closed"));
    EXPECT_EQ(playthrough().cursor(), 1U);
}

TEST_F(AtTable, ClickingThroughEveryMarkReachesExactlyTheListedPositions) {
    const std::string start = "1@1 1@10 1@19 / 2@3 1@7 2@12 1@16";
    startTyped("todas-tablas", start);
    type("62");
    std::set<std::string> reached;
    const std::function<void()> explore = [&] {
        if (table().flow()->mainLabel() == "End turn")
            reached.insert(positionIn(game()));
        const size_t cursor = playthrough().cursor();
        for (const int from : QSet<int>(table().tables()->board()->marks().movable)) {
            click(place(from));
            const QSet<int> landings = table().tables()->board()->marks().reachable;
            click(place(from));
            for (const int to : landings) {
                click(place(from));
                click(place(to));
                if (!table().tables()->ways().isEmpty())
                    click(table().tables()->ways().first());
                ASSERT_GT(playthrough().cursor(), cursor);
                explore();
                while (playthrough().cursor() > cursor)
                    click("Undo");
            }
        }
    };
    explore();
    EXPECT_EQ(reached, playsOf(positionOf("todas-tablas", start), "6-2"));
}

TEST_F(AtTable, TheLastDieCanBeTakenBackAndRedone) {
    startTyped("todas-tablas", "1@1 / 1@24");
    type("62");
    moveMan({1, 6}, By::Clicks);
    moveMan({7, 2}, By::Clicks);
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(positionIn(game()), "1@7 / 1@24");
    click("Redo");
    EXPECT_EQ(positionIn(game()), "1@9 / 1@24");
}

TEST_F(AtTable, UndoingAnotherPlayersThrowAsksFirstAndTheDiceFallTheSame) {
    start(setupOf("escaques"));
    press(Qt::Key_Space);
    const Game thrown = game();
    click("Undo");
    click("Cancel");
    EXPECT_EQ(playthrough().cursor(), 1U);
    click("Undo");
    click("Undo it");
    EXPECT_EQ(playthrough().cursor(), 0U);
    press(Qt::Key_Space);
    EXPECT_TRUE(game() == thrown);
}

TEST_F(AtTable, TypedDiceCanBeRubbedOutAndImpossibleOnesAreRefused) {
    startTyped("azar");
    type("67");
    EXPECT_TRUE(textOf("complaint").contains("not the dice"));
    press(Qt::Key_Backspace);
    type("11");
    click("2");
    EXPECT_TRUE(textOf("news").contains("1-1-2"));
}

TEST_F(AtTable, ADoubleClickOrAHeldKeyNeverPlaysTheNextTurn) {
    start(setupOf("escaques"));
    QTest::mouseDClick(&view(), Qt::LeftButton, {}, reach("main"));
    settle();
    QKeyEvent held(QEvent::KeyPress, Qt::Key_Space, {}, " ", true);
    QCoreApplication::sendEvent(&view(), &held);
    settle();
    EXPECT_EQ(playthrough().cursor(), 1U);
}

TEST_F(AtTable, AClickSkipsAnAnimationAndDoesNothingElse) {
    start(setupOf("escaques"));
    Preferences::instance().speed = 0;
    QTest::keyClick(&view(), Qt::Key_Space);
    ASSERT_TRUE(table().session().busy());
    QTest::mouseClick(&view(), Qt::LeftButton, {}, reach("main"));
    EXPECT_FALSE(table().session().busy());
    EXPECT_EQ(playthrough().cursor(), 1U);
}

TEST_F(AtTable, SpecialRulesAreAnnouncedAsTheyHappen) {
    const auto news = [&](const char* game, const char* position, const char* dice) {
        startTyped(game, position);
        type(dice);
        return textOf("news");
    };
    EXPECT_TRUE(news("fallas", "1@1 / 2@7 2@8 2@9 2@10", "621").contains("Falla"));
    EXPECT_TRUE(news("buffa-cortesa dice=2", "1@hand / 2@2 2@3", "32").contains("passes to León"));
    EXPECT_TRUE(news("pareia-de-entrada", "1@hand / 2@2", "222").contains("throws again"));
    EXPECT_TRUE(news("emperador", "1@hand 1@6 2@19 2@20 2@21 2@22 2@23 2@24 / 4@hand 2@1 2@2 2@3 2@4 2@5", "123")
                    .contains("Barata"));
    EXPECT_TRUE(news("todas-tablas", "1@hand 2@19 2@20 2@21 2@22 2@23 2@24 / 1@hand 2@1 2@2 2@3 2@4 2@5 2@6", "65")
                    .contains("Manera"));
}

TEST_F(AtTable, ForcedTurnsAndRacesCanPlayThemselves) {
    Preferences::instance().playForced = Preferences::instance().throwUnasked = true;
    start("doblet");
    waitUntil([this] { return table().flow()->over(); });
    Preferences::instance().playForced = Preferences::instance().throwUnasked = false;
    alfonsine::Setup race = setupOf("todas-tablas");
    race.position = "5@14 5@19 / 5@6 5@11";
    start(race);
    click("Play the race out");
    waitUntil([this] { return table().flow()->over(); });
    EXPECT_EQ(game().result()->reason, Reason::AllBorneOff);
}

TEST_F(AtTable, PeopleAreRenamedWithdrawAndFinishEarly) {
    start(setupOf("escaques", 3));
    click("León, Jupiter*");
    type("<b>x</b>\n");
    click("Toledo, Mars*");
    click("Withdraw");
    menu("Finish after this round");
    playToTheEnd(By::Keys);
    EXPECT_EQ(game().result()->reason, Reason::Agreed);
    EXPECT_TRUE(says("<b>x</b>"));
    for (const QQuickItem* item : items())
        EXPECT_TRUE(!item->inherits("QQuickText") || item->property("textFormat").toInt() == Qt::PlainText);
}

TEST_F(AtTable, RematchesKeepARunningScoreAndTheEveningsStandings) {
    start(setupOf("emperador"));
    for (int resigned = 0; resigned < 2; ++resigned) {
        if (resigned != 0)
            click("Play again");
        click("León, Black*");
        click("Resign");
    }
    EXPECT_TRUE(says("After 2 games: Castile 2, León 0."));
    menu("The evening’s standings");
    EXPECT_TRUE(says("Won 2 of 2"));
}

TEST_F(AtTable, TheLiveOddsAreShownAndCanBeHidden) {
    startTyped("triga");
    EXPECT_TRUE(says("55.4%"));
    EXPECT_TRUE(says("42 of 216"));
    press(Qt::Key_O);
    EXPECT_FALSE(says("%"));
}

TEST_F(AtTable, ARaiseIsMadeAndAnswered) {
    startTyped("guirguiesca reading=manuscript");
    type("43");
    tabTo("Stakes to raise by");
    press(Qt::Key_Up);
    click("Raise by 2");
    click("Accept the raise");
    EXPECT_TRUE(says("3 counters at stake"));
}

TEST_F(AtTable, APositionIsCopiedPastedAndPlayedFromAndAnImpossibleOneRefused) {
    startTyped("todas-tablas", "2@1 / 2@24");
    menu("Copy the position");
    EXPECT_EQ(QGuiApplication::clipboard()->text(), "2@1 / 2@24");
    menu("Paste or set up a position…");
    QGuiApplication::clipboard()->setText("16@1 / 2@24");
    click("Paste");
    EXPECT_TRUE(says("too many men"));
    QGuiApplication::clipboard()->setText("3@1 / 2@24");
    click("Paste");
    drag(reach(place(1)), reach(place(10)));
    click("Play from here");
    EXPECT_EQ(positionIn(game()), "2@1 1@10 / 2@24");
}

TEST_F(AtTable, AHintShowsArrowsAndAReasonAndCanBePlayed) {
    startTyped("todas-tablas doubles=four");
    type("31");
    click("Hint");
    EXPECT_EQ(table().tables()->board()->arrows()->rowCount(), 2);
    EXPECT_TRUE(says("Makes point 20."));
    click(table().tutor()->hints()->rows().first().play + '*');
    EXPECT_TRUE(QString::fromStdString(positionIn(game())).contains("2@20"));
}

TEST_F(AtTable, TheTutorWarnsOfABadPlayAndOffersToTakeItBack) {
    Preferences::instance().tutor = true;
    startTyped("todas-tablas doubles=four");
    type("31");
    moveMan({19, 3}, By::Clicks);
    moveMan({17, 1}, By::Clicks);
    clickMain();
    click("Take it back");
    EXPECT_EQ(playthrough().cursor(), 1U);
    EXPECT_TRUE(says("Makes point 20."));
}

TEST_F(AtTable, AReviewTellsWitFromLuckAndLeadsBackToTheWorstPlay) {
    start(setupOf("todas-tablas"));
    table().seats()->setLevel(0, static_cast<int>(Level::Random));
    table().seats()->setLevel(1, static_cast<int>(Level::Adept));
    waitUntil([this] { return table().flow()->over(); });
    EXPECT_TRUE(says("was wit"));
    click("Review");
    click("Castile lost*");
    EXPECT_EQ(game().turn().kind, Turn::Kind::Choose);
    EXPECT_EQ(game().turn().who, 0);
    EXPECT_GT(table().tutor()->hints()->rowCount(), 0);
}

TEST_F(AtTable, UndoStopsTheComputerAtOnce) {
    start(setupOf("emperador"));
    takeTurn(By::Keys);
    table().seats()->setLevel(0, static_cast<int>(Level::Master));
    QCoreApplication::processEvents();
    table().goTo(0);
    table().confirmUndo();
    settle();
    EXPECT_EQ(playthrough().cursor(), 0U);
    EXPECT_EQ(textOf("main"), "Go on");
}

TEST_F(AtTable, AReviewsAdviceWaitsUntilGoingBackIsConfirmed) {
    start(setupOf("todas-tablas"));
    Playthrough played = playthrough();
    playAtRandom(played, 90);
    table().session().load(played);
    table().review()->start();
    settle();
    table().review()->goToSlip(0);
    settle();
    EXPECT_EQ(table().tutor()->hints()->rowCount(), 0);
    click("Undo it");
    EXPECT_EQ(table().tutor()->hints()->rowCount(), 1);
}

TEST_F(AtTable, TheTutorApprovesNothingOnceTheTableIsLeft) {
    Preferences::instance().tutor = true;
    startTyped("todas-tablas doubles=four");
    type("31");
    moveMan({17, 3}, By::Clicks);
    moveMan({19, 1}, By::Clicks);
    table().flow()->main();
    desk().leave();
    settle();
    EXPECT_EQ(playthrough().cursor(), 3U);
}

TEST_F(AtTable, ACrowdsPaymentsAreToldInOneSentence) {
    start("par-con-as", 20);
    while (game().as<dice::Match>()->state.handsPlayed == 0)
        press(Qt::Key_Space);
    EXPECT_EQ(textOf("news").count("pays"), 1);
}

} // namespace
} // namespace alfonsine::test

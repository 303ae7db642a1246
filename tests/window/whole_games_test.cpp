#include "window/window_fixture.h"

#include "text/book.h"

namespace alfonsine::test {
namespace {

class EveryGame : public InWindow, public testing::WithParamInterface<std::string> {};

INSTANTIATE_TEST_SUITE_P(Games, EveryGame, testing::ValuesIn(gameIds()), testName);

TEST_P(EveryGame, IsPlayedFromTheLibraryToItsEndWithTheMouse) {
    const QString name = text::pageOf(GetParam()).name;
    desk().form()->setRoomSeed("mouse");
    click("Rules: " + name);
    EXPECT_TRUE(says("folio"));
    click("Close");
    click("Play: " + name);
    EXPECT_EQ(view().title(), name + " – Alfonsine");
    playToTheEnd(GetParam().size() % 2 == 0 ? By::Clicks : By::Drags);
    click("Play again");
    EXPECT_EQ(playthrough().cursor(), 0U);
}

class KeyboardAlone : public EveryGame {};

INSTANTIATE_TEST_SUITE_P(Boards, KeyboardAlone,
                         testing::Values("azar", "guirguiesca", "medio-emperador", "doblet", "el-mundo", "escaques"),
                         testName);

TEST_P(KeyboardAlone, PlaysFromTheLibraryToTheEndAndBack) {
    desk().form()->setRoomSeed("keys");
    tabTo("Play: " + text::pageOf(GetParam()).name);
    press(Qt::Key_Return);
    playToTheEnd(By::Keys);
    tabTo("Library");
    press(Qt::Key_Space);
    EXPECT_EQ(desk().page(), "Library");
}

TEST_F(InWindow, TheSevenSidedTablesArePlayedByKeyboardAlone) {
    start("astronomical-tables", 2);
    playToTheEnd(By::Keys);
}

TEST_F(InWindow, EscaquesWithChoicesIsPlayedToRuinByKeysAndByClicks) {
    for (const By way : {By::Keys, By::Clicks}) {
        start("escaques move=up-to end=ruin", 3);
        playToTheEnd(way);
        EXPECT_EQ(game().result()->reason, Reason::LastLeft);
    }
}

TEST_F(InWindow, SuddenDeathThrowsAWholeRoundAtOnce) {
    start("par-con-as hands=2", 64);
    clickMain();
    EXPECT_EQ(playthrough().cursor(), 64U);
    playToTheEnd(By::Clicks);
}

TEST_F(InWindow, TheComputerCanTakeEverySeatInTheMiddleOfATurn) {
    start("el-mundo");
    while (game().turn().kind == Turn::Kind::Throw)
        takeTurn(By::Keys);
    takeTurn(By::Keys);
    for (Seat seat = 0; seat < 4; ++seat)
        table().seats()->setLevel(seat, seat);
    waitUntil([this] { return table().flow()->over(); });
    EXPECT_NE(find("Play again"), nullptr);
}

} // namespace
} // namespace alfonsine::test

#include "window/window_fixture.h"

#include <QTest>

namespace alfonsine::test {
namespace {

class Exploring : public InWindow {
protected:
    void SetUp() override { click("Explore: Explore the heavens"); }

    void enterDate(const QString& date) {
        click("Date");
        press(Qt::Key_A, Qt::ControlModifier);
        type(date + '\n');
    }
};

TEST_F(Exploring, ADraggedPlanetChangesItsAspectsAndAGameKeepsTheArrangement) {
    click("Aspects");
    drag(reach("carrier-mars"), reach("carrier-sun"));
    EXPECT_NE(find("Mars and Sun: Conjunction"), nullptr);
    click("Play from here");
    const auto saved = astronomy::parseArrangement(playthrough().record().setup.position.value());
    EXPECT_EQ(astronomy::signIds[astronomy::signAt(2, saved[2])], "leo");
}

TEST_F(Exploring, PointingAndTabbingExplainThings) {
    QTest::mouseMove(&view(), reach("carrier-venus"));
    settle();
    EXPECT_EQ(textOf("lore"), "Venus");
    EXPECT_TRUE(says("comb"));
    tabTo("Leo");
    EXPECT_EQ(textOf("lore"), "Leo");
    EXPECT_TRUE(says("Not from the book"));
}

TEST_F(Exploring, TheSkyIsSetByDateAndNamesItsCalendar) {
    click("Alfonso’s accession");
    EXPECT_NE(find("Saturn in Sagittarius"), nullptr);
    EXPECT_TRUE(says("Julian calendar"));
    enterDate("1582-10-10");
    EXPECT_TRUE(says("never was"));
    enterDate("1 Aug 2000");
    EXPECT_NE(find("Sun in Leo"), nullptr);
    EXPECT_TRUE(says("Gregorian calendar"));
}

TEST_F(Exploring, TheOrreryRunsAndTheBoardZooms) {
    click("Run the orrery");
    waitUntil([this] { return find("Moon in Cancer") == nullptr; });
    click("Run the orrery");
    const double width = get("carrier-moon").width();
    click("Zoom in");
    waitUntil([&] { return get("carrier-moon").width() > 1.4 * width; });
}

TEST_F(Exploring, FairnessFillsInWithItsUncertainty) {
    click("Is it fair?");
    click("Play many games from here");
    EXPECT_TRUE(textOf("fairness").startsWith("210,000 games"));
    EXPECT_TRUE(says("± 0.2%"));
    drag(reach("carrier-mars"), reach("carrier-sun"));
    EXPECT_FALSE(says("± 0.2%"));
}

TEST_F(Exploring, EitherBoardIsSavedAsAPicture) {
    for (const char* board : {"escaques", "seven"}) {
        for (const char* ending : {".png", ".pdf"}) {
            click("Save a picture…");
            chooseFile(scratch(board) + ending);
        }
        EXPECT_EQ(QImage(scratch(board) + ".png").width(), 2000);
        EXPECT_TRUE(bytesOf(scratch(board) + ".pdf").startsWith("%PDF"));
        desk().setUpPosition("astronomical-tables");
        settle();
    }
}

TEST_F(InWindow, OnTheSevenSidedBoardReachAndDangerAreShown) {
    click("Explore: Explore the seven sides");
    click(place(1));
    EXPECT_TRUE(nameOf(&get(place(9))).endsWith("can land here. 7"));
    EXPECT_TRUE(nameOf(&get(place(8))).endsWith("skip"));
    drag(reach(place(1)), reach(place(5)));
    EXPECT_TRUE(says("Saturn on 5 is within reach of"));
    click("Play from here");
    EXPECT_TRUE(positionIn(game()).starts_with("6@1 1@5 /"));
}

TEST_F(Exploring, AMistypedDateStaysToBeMended) {
    tabTo("Date");
    type("1 Augg 2000\n");
    EXPECT_EQ(textOf("Date"), "1 Augg 2000");
}

TEST_F(Exploring, ItsWordsFollowAChangeOfLanguage) {
    click("Is it fair?");
    Preferences::instance().setProperty("language", "es");
    settle();
    EXPECT_NE(find("Saturno en Acuario"), nullptr);
    EXPECT_TRUE(says("Júpiter"));
    EXPECT_FALSE(says(" the "));
    EXPECT_FALSE(says("Rounds"));
}

TEST_F(InWindow, APositionCanBeTypedLetterByLetter) {
    desk().setUpPosition("todas-tablas");
    settle();
    tabTo("The position as text");
    press(Qt::Key_A, Qt::ControlModifier);
    type("3@12 2@1 / 5@6 1@24");
    click("Play from here");
    EXPECT_EQ(positionIn(game()), "2@1 3@12 / 5@6 1@24");
}

} // namespace
} // namespace alfonsine::test

#include "window/window_fixture.h"

#include <QSettings>

namespace alfonsine::test {
namespace {

class InLaboratory : public InWindow {
protected:
    void SetUp() override {
        click("The classroom");
        click("Open: The laboratory");
    }

    void choose(const QString& chooser, int downBy) {
        tabTo(chooser);
        for (int press = 0; press < std::abs(downBy); ++press)
            Driver::press(downBy > 0 ? Qt::Key_Down : Qt::Key_Up);
    }
};

TEST_F(InLaboratory, TenMillionThrowsCloseInOnTheExactChancesWhichAreHiddenAtFirst) {
    EXPECT_FALSE(says("12.5%"));
    click("Throw 10,000,000");
    click("Show the exact chances");
    EXPECT_EQ(textOf("thrown"), "Throws: 10,000,000");
    EXPECT_NE(find("10: thrown 12.5%, exactly 12.5%"), nullptr);
    click("The figures, as CSV…");
    chooseFile(scratch("figures.csv"));
    EXPECT_EQ(bytesOf(scratch("figures.csv")).count('\n'), 17);
    click("The chart, as a picture…");
    chooseFile(scratch("chart.png"));
    waitUntil([] { return !QImage(scratch("chart.png")).isNull(); });
}

TEST_F(InLaboratory, ALoadedDieIsCaught) {
    click("Show the exact chances");
    choose("A loaded die", 7);
    click("Throw 10,000,000");
    EXPECT_TRUE(says("Something is amiss"));
    click("Are they loaded?");
    EXPECT_TRUE(says("the 6 comes"));
}

TEST_F(InLaboratory, GroupsTalliesArePooled) {
    choose("What to throw", -2);
    for (const char* count : {"12", "30"}) {
        click("Add a group’s tally…");
        click("4");
        type(count);
        click("Add to the pool");
    }
    EXPECT_EQ(textOf("thrown"), "Throws: 42");
    click("Remove this group");
    EXPECT_EQ(textOf("thrown"), "Throws: 30");
    click("Add a group’s tally…");
    type("5\n");
    click("Start afresh");
    click("Cancel");
    click("Back to the classroom");
    click("Cancel");
    EXPECT_EQ(textOf("thrown"), "Throws: 35");
}

TEST_F(InLaboratory, TheGridShowsEveryThrowAndTwoExperimentsStandSideBySide) {
    click("Set another beside it");
    choose("What to set beside it", 11);
    click("Show every throw as a grid");
    click("Show the exact chances");
    EXPECT_TRUE(says("10: 27 of 216"));
    EXPECT_TRUE(says("The lead wins the hand: 40 of 216"));
}

TEST_F(InWindow, TheDiceOfTheGameCanBeCheckedForFairness) {
    startTyped("azar");
    type("431");
    menu("Are these dice fair?");
    EXPECT_EQ(textOf("thrown"), "Throws: 3");
}

class InClass : public InWindow {
protected:
    void SetUp() override {
        click("The classroom");
        click("A knockout: A class tournament");
        click("Open a class list…");
        chooseFile(
            scratchFile("class.csv", "First name;Last name\nAna;Ruiz\nBea;Gil\n=1+1;\nCiro;Paz\nDan;Roe\nEva;Sanz\n"));
    }
};

TEST_F(InClass, AKnockoutIsThrownRoundByRoundResumedAndExported) {
    EXPECT_TRUE(says("Ana Ruiz  ·  Bea Gil"));
    click("Begin");
    press(Qt::Key_Space);
    const KnockoutRecord left = desk().bracket()->knockout().record();
    click("Back to the library");
    click("Go on: Riffa");
    EXPECT_TRUE(desk().bracket()->knockout().record() == left);
    for (int presses = 0; presses < 1000 && !says("wins the knockout"); ++presses)
        click("main");
    click("Export the standings…");
    chooseFile(scratch("standings.csv"));
    EXPECT_TRUE(bytesOf(scratch("standings.csv")).contains("\"'=1+1\""));
    EXPECT_TRUE(bytesOf(scratch("standings.csv")).split('\n').at(1).contains(desk().bracket()->champion().toUtf8()));
    click("Back to the library");
    click("Open: Riffa");
    EXPECT_TRUE(says("wins the knockout"));
}

TEST_F(InClass, TheDiceOfAKnockoutTumbleAndComeToRest) {
    Preferences::instance().speed = 1;
    click("Begin");
    click("main");
    const auto tumbling = [this] {
        return std::ranges::any_of(items(), [](QQuickItem* item) {
            return item->property("progress").isValid() && item->property("progress").toDouble() < 1;
        });
    };
    EXPECT_TRUE(tumbling());
    waitUntil([&] { return !tumbling(); });
}

TEST_F(InClass, TeamsPlayAtTheTableOrHaveResultsEnteredAndCorrected) {
    click("In pairs");
    click("Begin");
    const BoutRow pair = *std::ranges::find(desk().bracket()->pairs()->rows(), true, &BoutRow::open);
    const QString bout = pair.names.join(" against ");
    EXPECT_TRUE(pair.names[0].contains(" & "));
    click(bout);
    click(pair.names[0] + " is absent");
    EXPECT_EQ(desk().bracket()->bouts()->rows()[pair.bout].winner, 1);
    click(bout);
    click("Clear the result");
    click(bout);
    click("Play it at the table");
    playToTheEnd(By::Keys);
    const Seat winner = game().result()->soleWinner();
    click("Back to the knockout");
    EXPECT_EQ(desk().bracket()->bouts()->rows()[pair.bout].winner, winner);
}

TEST_F(InClass, NamesAreClearedInOneStepFromAutosavesToo) {
    click("Begin");
    click("Back to the library");
    ASSERT_TRUE(bytesOf(autosaves().at(0)).contains("Ruiz"));
    click("The classroom");
    click("Clear all names…: A class tournament");
    click("Clear them");
    QSettings settings;
    settings.sync();
    EXPECT_FALSE(bytesOf(autosaves().at(0)).contains("Ruiz"));
    EXPECT_FALSE(bytesOf(settings.fileName()).contains("Ruiz"));
}

TEST_F(InWindow, ASheetIsPrintedFromTheClassroom) {
    click("The classroom");
    click("Choose…: Things to print");
    click("Save as PDF…");
    chooseFile(scratch("die.pdf"));
    EXPECT_TRUE(bytesOf(scratch("die.pdf")).startsWith("%PDF"));
}

} // namespace
} // namespace alfonsine::test

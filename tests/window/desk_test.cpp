#include "window/window_fixture.h"

#include "files/files.h"

#include <QDir>
#include <QQmlExpression>
#include <QSettings>
#include <QStandardPaths>

namespace alfonsine::test {
namespace {

class AtDesk : public InWindow {};

TEST_F(AtDesk, TheSetUpIsObeyedAndRemembered) {
    click("Set up: Azar");
    EXPECT_TRUE(says("The lead wins 57.6% of hands"));
    click("Name of player 1");
    type("Ana");
    click("By the manuscript");
    click("From a seed word");
    click("Seed word");
    type(" Toledo");
    click("Begin");
    EXPECT_EQ(playthrough().record().seed, "toledo");
    EXPECT_TRUE(says("By the manuscript"));

    SetupForm nextTime;
    nextTime.load(listingOf("azar"));
    const Record record = std::get<Playthrough>(nextTime.document()).record();
    EXPECT_EQ(record.seats[0].name, "Ana");
    EXPECT_EQ(record.setup.options.at("reading"), "manuscript");
    EXPECT_EQ(record.seed, "toledo");
}

TEST_F(AtDesk, EveryActionIsAutosavedAndAnUnfinishedGameIsOfferedAgain) {
    start("escaques");
    for (int action = 0; action < 5; ++action) {
        press(Qt::Key_Space);
        EXPECT_TRUE(std::get<Playthrough>(files::load(autosaves().at(0))).record() == playthrough().record());
    }
    const Record left = playthrough().record();
    start("azar");
    click("Back to the library");
    click("Go on: Escaques");
    EXPECT_TRUE(playthrough().record() == left);
}

TEST_F(AtDesk, AnUnfinishedGameIsDiscardedOnlyWhenAskedAndAFinishedOneIsNotKept) {
    start("mayores hands=1");
    playToTheEnd(By::Keys);
    start("azar");
    press(Qt::Key_Space);
    click("Back to the library");
    EXPECT_EQ(autosaves().size(), 1);
    click("Discard…: Azar");
    click("Discard it");
    EXPECT_EQ(autosaves().size(), 0);
}

TEST_F(AtDesk, AGameIsSavedAndOpenedAgainFromTheRecentFiles) {
    start("emperador");
    press(Qt::Key_Space);
    press(Qt::Key_S, Qt::ControlModifier);
    chooseFile(scratch("mine.alfonsine"));
    press(Qt::Key_Space);
    menu("Recent files…");
    click(scratch("mine.alfonsine"));
    EXPECT_EQ(playthrough().cursor(), 1U);
    // The later progress is not overwritten by the older file.
    press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(
        std::ranges::count_if(
            autosaves(), [](const QString& path) { return std::get<Playthrough>(files::load(path)).cursor() == 2; }),
        1);
}

TEST_F(AtDesk, SavingAddsTheEndingAndAsksBeforeReplacingAFile) {
    QDir().mkpath(scratch("games"));
    const QString old = scratchFile("games/azar.alfonsine", "old");
    start("azar");
    menu("Save as…");
    click("games");
    click("Save");
    EXPECT_EQ(bytesOf(old), "old");
    click("Replace it");
    EXPECT_TRUE(bytesOf(old).contains("alfonsine-game"));
    press(Qt::Key_Space);
    EXPECT_EQ(playthrough().cursor(), 1U);
}

TEST_F(AtDesk, ABadFileIsRefusedWithTheCauseAndTheOpenGameIsUntouched) {
    start("azar");
    press(Qt::Key_Space);
    const Record open = playthrough().record();
    press(Qt::Key_O, Qt::ControlModifier);
    chooseFile(scratchFile(
        "bad.alfonsine",
        QByteArray::fromStdString(contentOf("tests/records/v1-typed-dice.alfonsine")).replace("raise 4", "raise 40")));
    EXPECT_TRUE(says("Action 4, “raise 40”, breaks the rules."));
    press(Qt::Key_Return);
    EXPECT_TRUE(playthrough().record() == open);
    press(Qt::Key_Space);
    EXPECT_EQ(playthrough().cursor(), 2U);
}

TEST_F(AtDesk, AFailedAutosaveIsSaidAndLeavingThenAsksFirst) {
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
    QDir().mkpath(folder);
    files::write(folder + "/autosave", "a file in the folder's place");
    start("azar");
    press(Qt::Key_Space);
    waitUntil([this] { return says("not being saved"); });
    click("Back to the library");
    click("Cancel");
    EXPECT_EQ(desk().page(), "Table");
}

TEST_F(AtDesk, TwoCopiesOnOneGameKeepSeparateAutosaves) {
    start("escaques");
    press(Qt::Key_Space);
    Desk other;
    other.resume(autosaves().at(0));
    other.table()->session().act(other.table()->session().playthrough().nextThrow());
    other.shelf()->flush();
    std::set<size_t> cursors;
    for (const QString& path : autosaves())
        cursors.insert(std::get<Playthrough>(files::load(path)).cursor());
    EXPECT_EQ(cursors, (std::set<size_t>{1, 2}));
}

TEST_F(AtDesk, TheLanguageSwitchesWithoutARestartHistoryAndAll) {
    startTyped("azar");
    type("431");
    type("666");
    menu("Preferences…");
    click("Español");
    click("Cerrar");
    EXPECT_TRUE(says("Castilla saca 4-3-1"));
    EXPECT_TRUE(says("57,6"));
    EXPECT_FALSE(says("throw"));
    EXPECT_TRUE(bytesOf(autosaves().at(0)).contains("throw 4-3-1"));
}

TEST_F(AtDesk, AKioskKeepsVisitorsInAndStartsAfreshWhenLeftIdle) {
    start("azar");
    menu("Kiosk mode…");
    click("Start");
    EXPECT_EQ(find("Menu"), nullptr);
    EXPECT_EQ(find("Back to the library"), nullptr);
    press(Qt::Key_O, Qt::ControlModifier);
    EXPECT_THROW(chooseFile(scratch("any")), std::runtime_error);
    table().flow()->main();
    settle();
    for (QObject* child : view().findChildren<QObject*>())
        if (child->property("patience").isValid())
            child->setProperty("patience", 1);
    press(Qt::Key_Shift);
    waitUntil([this] { return playthrough().record().actions.empty(); });
    EXPECT_EQ(table().game(), "azar");
}

TEST_F(AtDesk, AChangeOfLanguageKeepsWhatWasSetUp) {
    desk().setUp("escaques");
    desk().form()->setProperty("seats", 3);
    desk().form()->options()->set("rounds", 5);
    Preferences::instance().setProperty("language", "es");
    settle();
    EXPECT_TRUE(says("Rondas"));
    desk().startFromForm();
    EXPECT_EQ(game().seats(), 3);
    EXPECT_EQ(playthrough().record().setup.options.at("rounds"), "5");
}

TEST_F(AtDesk, AKioskLeavesTheOwnersLessonsAndGamesAlone) {
    QSettings().setValue("lessons/king", 2);
    desk().go("Explorer");
    desk().startAfresh();
    EXPECT_EQ(QSettings().value("lessons/king"), 2);
    start("emperador");
    press(Qt::Key_Space);
    click("Back to the library");
    EXPECT_NE(find("Discard…*"), nullptr);
    QQmlExpression(qmlContext(&view()), &view(), "Shell.kiosk = true").evaluate();
    EXPECT_EQ(find("Discard…*"), nullptr);
}

TEST_F(AtDesk, ClearingNamesKeepsAnAutosaveThatItCannotReadAndSaysSo) {
    start("emperador");
    press(Qt::Key_Space);
    click("Back to the library");
    const QString path = autosaves().at(0);
    files::write(path, "from a later release");
    desk().forgetNames();
    settle();
    EXPECT_TRUE(says("Names may remain in 1 unfinished game,"));
    EXPECT_EQ(bytesOf(path), "from a later release");
}

TEST_F(AtDesk, TheEveningsStandingsAreExported) {
    start(setupOf("mayores"));
    playToTheEnd(By::Keys);
    desk().exportEvening(QUrl::fromLocalFile(scratch("evening.csv")));
    EXPECT_TRUE(bytesOf(scratch("evening.csv")).contains("\"Castile\",1,"));
}

TEST_F(AtDesk, NumbersInTheSetUpSurviveAChangeOfRowsAndStopAtTheirLimit) {
    desk().setUp("escaques");
    settle();
    click("Last planet left");
    click("Richest wins");
    EXPECT_EQ(get("Rounds").property("value"), 12);
    desk().setUp("mayores");
    settle();
    tabTo("Hands");
    press(Qt::Key_A, Qt::ControlModifier);
    type("150");
    click("Begin");
    EXPECT_EQ(playthrough().record().setup.options.at("hands"), "100");
}

TEST_F(AtDesk, AGameLeftToTheComputerDoesNotMakeTheNextPlayItself) {
    start("mayores");
    table().seats()->setLevel(1, static_cast<int>(Level::Novice));
    table().seats()->setLevel(0, static_cast<int>(Level::Novice));
    desk().play("azar");
    EXPECT_FALSE(playthrough().record().seats[0].computer);
}

TEST_F(AtDesk, AKioskThatBeginsInTheLibraryLetsVisitorsGoBackToIt) {
    QQmlExpression(qmlContext(&view()), &view(), "Shell.kiosk = true").evaluate();
    click("Play: Azar");
    click("Back to the library");
    EXPECT_EQ(desk().page(), "Library");
}

} // namespace
} // namespace alfonsine::test

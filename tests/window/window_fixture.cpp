#include "window/window_fixture.h"

#include "engine/players/player.h"
#include "engine/record/file_format.h"
#include "table/journeys.h"

#include <QDir>
#include <QQmlExpression>
#include <QStandardPaths>

namespace alfonsine::test {

void InWindow::startTyped(std::string_view game, const std::optional<std::string>& position) {
    alfonsine::Setup setup = setupOf(game);
    setup.position = position;
    setup.singleHand = false;
    desk().openPath(scratchFile("typed.alfonsine",
                                QByteArray::fromStdString(toJson(Playthrough(Record{"typed", setup}).record()))));
    settle();
}

void InWindow::menu(const QString& entry) {
    click("Menu");
    click(entry);
}

void InWindow::clickAtLeisure(const QString& name) {
    QQmlExpression(qmlContext(&view()), &view(), "Shell.doubleClick.stop()").evaluate();
    click(name);
}

void InWindow::walkTo(int wanted, Qt::Key key) {
    // At least once, since the first key is what shows the cursor.
    int presses = 0;
    do
        press(key);
    while (!get(place(wanted)).hasActiveFocus() && ++presses < 70);
    ASSERT_LT(presses, 70) << "the keys never reach place " << wanted;
}

void InWindow::moveMan(Move move, By way) {
    const auto& play = *game().as<tables::Tables>();
    const auto steps = play.rules->legalSteps(play.state);
    const auto step = std::ranges::find_if(
        steps, [&](tables::Step legal) { return legal.from == move.from && legal.die == move.die; });
    ASSERT_NE(step, steps.end());
    const int from = alfonsine::startOf(play.rules->description(), play.state.mover, *step);
    const int to = art::placeFor(play.state.mover, step->to);
    if (way == By::Keys) {
        walkTo(from, Qt::Key_Right);
        type(QString::number(move.die));
    } else if (way == By::Drags && from != to) {
        drag(reach(place(from)), reach(place(to)));
    } else {
        click(place(from));
        click(place(to));
    }
}

void InWindow::takeTurn(By way) {
    const Action action =
        game().turn().kind == Turn::Kind::Throw ? Throw() : Player(game()).decide(game(), Level::Baseline).front();
    const auto* advance = std::get_if<Advance>(&action);
    if (const auto* move = std::get_if<Move>(&action))
        moveMan(*move, way);
    else if (advance != nullptr && way == By::Keys)
        type(QString::number(advance->spaces));
    else if (advance != nullptr)
        clickAtLeisure(QString("Moving %1 ends*").arg(advance->spaces));
    else if (way == By::Keys)
        press(Qt::Key_Space);
    else if (find("main") != nullptr)
        clickMain();
    else
        clickAtLeisure(std::holds_alternative<Raise>(action) ? "No raise" : "Accept the raise");
}

void InWindow::playToTheEnd(By way) {
    while (!game().result()) {
        const size_t before = playthrough().cursor();
        takeTurn(way);
        ASSERT_GT(playthrough().cursor(), before) << "stuck at: " << textOf("prompt").toStdString();
    }
    EXPECT_TRUE(says(table().flow()->prompt()));
}

QStringList InWindow::autosaves() {
    desk().shelf()->flush();
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/autosave");
    return folder.entryList({"*.alfonsine"}).replaceInStrings(QRegularExpression("^"), folder.path() + '/');
}

} // namespace alfonsine::test

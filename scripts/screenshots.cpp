// Captures every screen of the real window, and fails if text is clipped or overlaps, or if QML warns.
// Usage: screenshots FOLDER [WIDTHxHEIGHT] [en|es] [PREFERENCE=VALUE]...
#include "engine/players/player.h"
#include "files/networks.h"
#include "window/blemishes.h"
#include "window/driver.h"

#include <QDir>
#include <QQmlExpression>
#include <QTest>

#include <iostream>

namespace {

using namespace alfonsine;

class Tour : public test::Driver {
public:
    Tour(const QString& folder, QSize size, const QString& language) : Driver(size, language), folder_(folder) {
        folder_.mkpath(".");
    }

    QStringList faults;

    void ofTheLibrary() {
        shoot("library");
        for (const char* game : {"azar", "astronomical-tables"}) {
            desk().setUp(game);
            shoot(QString("setup-") + game);
        }
        for (const char* game : {"azar", "emperador", "glossary"})
            shootSheet(QString("rules-") + game, "RulesSheet", QString("{page: '%1', options: []}").arg(game));
        shootSheet("preferences", "PreferencesSheet");
        shootSheet("die", "DieSheet");
        shootSheet("files", "FileSheet", "{suggestion: 'escaques', endings: ['png', 'pdf'], act: null}");
    }

    void ofTheGames() {
        for (const auto& stop : QList<std::pair<QString, int>>{{"azar", 4},
                                                               {"panquist", 5},
                                                               {"azar-eight", 4},
                                                               {"riffa", 5},
                                                               {"guirguiesca", 3},
                                                               {"emperador-seven", 14},
                                                               {"el-mundo", 26},
                                                               {"doblet", 5},
                                                               {"astronomical-tables", 41},
                                                               {"escaques", 50},
                                                               {"todas-tablas", 13}}) {
            start(stop.first, 0, "toledo");
            playOn(stop.second);
            shoot(stop.first);
        }
        table().tutor()->hint();
        shoot("hint");
        press(Qt::Key_F10);
        shoot("menu");
        press(Qt::Key_Escape);
        playOn(1000);
        shoot("result");
        clickText("ResultPanel", "Review");
        shoot("review");
        for (const char* game : {"escaques", "astronomical-tables"}) {
            start(game);
            Seat seat = 0;
            for (const char* name : {"Ana", "Ben", "Carmen", "Dmitri", "Eleanor", "Farouk", "Gus"})
                table().seats()->rename(seat++, name);
            playOn(2000);
            shoot(QString("result-") + game);
        }
        shootSheet("evening", "EveningSheet");
        start("par-con-as", 30);
        playOn(30);
        shoot("sudden-death");
    }

    void ofTheExplorer() {
        desk().go("Explorer");
        settle();
        clickText("SkyPanel", "Alfonso’s accession");
        shoot("sky");
        clickText("ExplorerPage", "Aspects");
        click("carrier-mars");
        shoot("aspects");
        clickText("ExplorerPage", "Is it fair?");
        clickText("FairnessPanel", "Play many games from here");
        shoot("fairness");
        desk().setUpPosition("astronomical-tables");
        settle();
        drag(reach("place-1"), reach("place-5"));
        click("place-1");
        shoot("seven-sides");
    }

    void ofTheClassroom() {
        desk().go("Classroom");
        shoot("classroom");
        shootSheet("print", "PrintSheet");
        shootSheet("teacher", "TeacherSheet", "{lesson: 'why-ten'}");
        desk().go("Laboratory");
        settle();
        click(QCoreApplication::translate("Bench", "Throw %1").arg(QLocale().toString(1000)));
        clickText("LaboratoryPage", "Show the exact chances");
        shoot("laboratory");
        clickText("LaboratoryPage", "Show every throw as a grid");
        shoot("grid");
        for (const char* lesson : {"king", "why-ten", "emperador"}) {
            desk().go("Lesson", lesson);
            settle();
            click("next");
            shoot(QString("lesson-") + lesson);
        }
        QStringList names;
        for (int pupil = 1; pupil <= 27; ++pupil)
            names << QString("%1 %2")
                         .arg(QStringList{"Ana", "Bartolomé", "Clara"}[pupil % 3])
                         .arg(QChar('A' + pupil / 3));
        desk().setUp("riffa");
        desk().form()->setProperty("mode", SetupForm::KnockoutRounds);
        desk().form()->classList()->type(names.join('\n'));
        shoot("class-list");
        desk().startFromForm();
        settle();
        for (int time = 0; time < 4; ++time)
            click("main");
        shoot("knockout");
        clickText("KnockoutPage", "The bracket");
        shoot("bracket");
        desk().go("Library");
        shoot("unfinished");
    }

private:
    void shoot(const QString& name) {
        settle();
        QTest::qWait(160);
        picture().save(folder_.filePath(name + ".png"), nullptr, 80);
        for (const QString& blemish : test::blemishesIn(items()))
            faults << name + ": " + blemish;
    }

    void shootSheet(const QString& name, const QString& sheet, const QString& properties = "{}") {
        QQmlExpression(qmlContext(&view()), &view(), QString("Shell.open('%1', %2)").arg(sheet, properties)).evaluate();
        shoot(name);
        press(Qt::Key_Escape);
    }

    void clickText(const char* context, const char* text) { click(QCoreApplication::translate(context, text)); }

    /// Makes so many throws, and plays all but the last.
    void playOn(int throws) {
        while (throws > 0 && !game().result()) {
            if (game().turn().kind == Turn::Kind::Throw) {
                table().session().act(playthrough().nextThrow());
                --throws;
                continue;
            }
            for (const Action& action :
                 Player(game(), files::networkOf(game().listing())).decide(game(), Level::Baseline))
                table().session().act(action);
        }
        settle();
    }

    QDir folder_;
};

} // namespace

int main(int argc, char* argv[]) {
    const test::Sandbox sandbox(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const QStringList size = arguments.value(2, "1920x1080").split('x');
    for (const QString& preference : arguments.mid(4))
        Preferences::instance().setProperty(qPrintable(preference.section('=', 0, 0)), preference.section('=', 1));
    Tour tour(arguments.value(1, "screenshots"), {size.value(0).toInt(), size.value(1).toInt()},
              arguments.value(3, "en"));
    QStringList& faults = tour.faults;
    for (const auto part : {&Tour::ofTheLibrary, &Tour::ofTheGames, &Tour::ofTheExplorer, &Tour::ofTheClassroom}) {
        try {
            (tour.*part)();
        } catch (const std::runtime_error& missing) {
            faults << missing.what();
        }
    }
    faults << test::Sandbox::takeWarnings();
    for (const QString& fault : std::as_const(faults))
        std::cerr << fault.toStdString() << '\n';
    return faults.isEmpty() ? 0 : 1;
}

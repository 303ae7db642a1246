#include "classroom/lesson.h"
#include "desk/window.h"
#include "print/kit.h"
#include "text/command_line.h"
#include "text/problems.h"

#include <QCommandLineParser>
#include <QGuiApplication>

#include <iostream>

namespace {

using namespace alfonsine;
using text::Failure;

/// Turns the desk to the page that the command line asks for.
void obey(const QCommandLineParser& parser, Desk& desk) {
    const QStringList files = parser.positionalArguments();
    if (files.size() + int{parser.isSet("game")} + int{parser.isSet("lesson")} + int{parser.isSet("explore")} > 1)
        throw Failure("Give only one of FILE, --game, --lesson and --explore.");
    if (!parser.isSet("game") && (parser.isSet("option") || parser.isSet("seats")))
        throw Failure("--option and --seats need --game.");
    if (parser.isSet("seed"))
        desk.form()->setRoomSeed(seedOf(parser.value("seed")));
    if (parser.isSet("game")) {
        desk.start(text::setupAskedFor(parser.value("game"), parser));
    } else if (parser.isSet("lesson")) {
        desk.go("Lesson", loadLesson(parser.value("lesson")).id);
    } else if (parser.isSet("explore")) {
        desk.go("Explorer");
    }
}

int refuse(const QString& reason) {
    std::cerr << "alfonsine: " << reason.simplified().toStdString() << '\n';
    return 2;
}

} // namespace

int main(int argc, char* argv[]) {
    QCoreApplication::setOrganizationName("Alfonsine");
    QCoreApplication::setApplicationName("Alfonsine");
    QCoreApplication::setApplicationVersion(ALFONSINE_VERSION);
    QCommandLineParser parser;
    parser.setApplicationDescription("The dice, tables and astronomical games of Alfonso X’s Book of Games.");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("FILE", "A saved game or knockout.", "[FILE]");
    parser.addOptions({{"game", "Go straight to that game’s table.", "ID"},
                       {"lesson", "Open a lesson, or a game’s guided example.", "ID"},
                       {"explore", "Open the escaques board as an instrument."},
                       {"option", "Set an option of the game; may be repeated.", "NAME=VALUE"},
                       {"seats", "How many play.", "N"},
                       {"seed", "The same word gives the same dice.", "TEXT"},
                       {"lang", "The language.", "en|es"},
                       {"kiosk", "Keep visitors where they start, and start afresh when left idle."},
                       {"print-all", "Write every printable sheet as PDF into a folder, and exit.", "FOLDER"}});

    // These need no display.
    for (const std::string_view argument : std::span(argv, argc))
        if (argument == "-h" || argument == "--help" || argument == "-v" || argument == "--version" ||
            argument.starts_with("--print-all"))
            qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("alfonsine");
    if (!parser.parse(QCoreApplication::arguments()))
        return refuse(parser.errorText());
    parser.process(application);
    if (parser.isSet("lang") && parser.value("lang") != "en" && parser.value("lang") != "es")
        return refuse(QString("There is no language “%1”; the languages are: en, es.").arg(parser.value("lang")));

    Window::prepare();
    Window window(parser.value("lang"));
    if (parser.isSet("print-all")) {
        const QString failure = text::attempt([&] { print::writeEverything(parser.value("print-all")); });
        return failure.isNull() ? 0 : refuse(failure);
    }
    if (const QString failure = text::attempt([&] { obey(parser, window.desk()); }); !failure.isNull())
        return refuse(failure);
    window.show(parser.isSet("kiosk"));
    // After the window is up, so that a file that cannot be opened is explained there.
    if (!parser.positionalArguments().isEmpty())
        window.desk().openPath(parser.positionalArguments().first());
    return QGuiApplication::exec();
}

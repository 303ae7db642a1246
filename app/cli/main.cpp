#include "cli/commands.h"
#include "text/problems.h"

#include <QCoreApplication>

#include <iostream>

namespace alfonsine::cli {
namespace {

using text::Failure;

struct Command {
    QString name;
    /// "GAME", "FILE" or nothing.
    QString subject;
    QString summary;
    Report (*run)(const Arguments&);
    QList<QCommandLineOption> options = {};
};

QList<Command> commands() {
    const QList<QCommandLineOption> turn = {{"position", "Position text, such as \"2@1 5@12 / 5@6 2@24\".", "P"},
                                            {"seat", "The seat that moves, from 1.", "N"},
                                            {"throw", "The dice thrown, such as 6-5-2.", "DICE"}};
    return {
        {"games", "", "List the games and their options.", games},
        {"odds", "GAME", "Give the exact odds of one hand of a dice game.", odds},
        {"play",
         "GAME",
         "Play given throws in a game without choices.",
         play,
         {{"throws", "The throws, such as \"6-5-4 3-3-1\".", "THROWS"}}},
        {"moves", "GAME", "List the positions that a throw can reach in a tables game.", moves, turn},
        {"hint", "GAME", "Choose a play in a tables game.", hint,
         turn + QList<QCommandLineOption>{{"level", "The player who chooses; master by default.", "L"}}},
        {"simulate",
         "GAME",
         "Play many games between computer players.",
         simulate,
         {{"games", "How many games, or hands of dice.", "N"},
          {"seed", "The same seed gives the same counts.", "TEXT"},
          {"players", "A level for each seat; all random by default.", "L,L,..."},
          {"matches", "Play whole matches of a dice game, with purses and raises."},
          {"threads", "One for each core by default.", "N"},
          {"save", "Save the first game.", "FILE"}}},
        {"replay", "FILE", "Check a saved game action by action.", replay},
        {"sky",
         "",
         "Say where the planets stood on a day, at noon UT.",
         sky,
         {{"date", "From the year 1000 to 3000; Julian before 1582-10-15.", "DATE"}}},
        {"roster", "FILE", "Read a class list.", roster},
    };
}

void printTable(const QList<QStringList>& table) {
    QList<qsizetype> widths;
    for (const QStringList& row : table) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    for (const QStringList& row : table) {
        QString line;
        for (qsizetype column = 0; column < row.size(); ++column)
            line += row[column].leftJustified(widths[column] + 2);
        std::cout << line.trimmed().toStdString() << '\n';
    }
}

void run(const Command& command, const QStringList& words) {
    QCommandLineParser parser;
    parser.setApplicationDescription(command.summary);
    parser.addOptions({{{"h", "help"}, "Show this help."}, {"json", "Print one JSON value."}});
    if (!command.subject.isEmpty())
        parser.addPositionalArgument(command.subject, command.subject == "GAME" ? "An id from “games”." : "A path.");
    if (command.subject == "GAME")
        parser.addOptions(
            {{"option", "Set an option; may be repeated.", "NAME=VALUE"}, {"seats", "How many play.", "N"}});
    parser.addOptions(command.options);
    if (!parser.parse(words))
        throw Failure(parser.errorText());
    if (parser.isSet("help")) {
        std::cout << parser.helpText().replace(" [options]", ' ' + command.name + " [options]").toStdString();
        return;
    }
    const QStringList given = parser.positionalArguments();
    const int wanted = command.subject.isEmpty() ? 0 : 1;
    if (given.size() < wanted)
        throw Failure(QString("“%1” needs a %2.").arg(command.name, command.subject));
    if (given.size() > wanted)
        throw Failure(QString("“%1” has no use for “%2”.").arg(command.name, given[wanted]));
    const Report report = command.run(Arguments(parser));
    if (parser.isSet("json"))
        std::cout << report.json.toJson(QJsonDocument::Compact).toStdString() << '\n';
    else
        printTable(report.table);
}

void run(QStringList words) {
    const qsizetype at = words.value(1) == "--json" ? 2 : 1;
    const QString name = at < words.size() ? words.takeAt(at) : QString();
    QStringList names;
    QList<QStringList> overview;
    for (const Command& command : commands()) {
        if (command.name == name) {
            run(command, words);
            return;
        }
        names << command.name;
        overview << QStringList{command.name + ' ' + command.subject, command.summary};
    }
    if (name == "--version") {
        std::cout << "Alfonsine " ALFONSINE_VERSION "\n";
    } else if (QStringList{"--help", "-h", "help"}.contains(name)) {
        std::cout << "Usage: alfonsine-cli COMMAND [--json] ...\nEach command explains itself with --help.\n\n";
        printTable(overview);
    } else {
        const QString cause = name.isEmpty() ? "A command is needed" : QString("There is no command “%1”").arg(name);
        throw Failure(cause + "; the commands are: " + names.join(", ") + '.');
    }
}

} // namespace
} // namespace alfonsine::cli

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const QString failure = alfonsine::text::attempt([] { alfonsine::cli::run(QCoreApplication::arguments()); });
    if (failure.isNull())
        return 0;
    std::cerr << "alfonsine-cli: " << failure.simplified().toStdString() << '\n';
    return 2;
}

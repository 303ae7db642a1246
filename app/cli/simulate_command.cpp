#include "cli/commands.h"
#include "engine/players/simulation.h"
#include "files/files.h"
#include "files/networks.h"
#include "text/problems.h"

#include <QElapsedTimer>
#include <QThread>

#include <iostream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace alfonsine::cli {
namespace {

std::vector<Level> levelsOf(const QString& list, int seats) {
    std::vector<Level> levels;
    for (const QString& name : list.split(','))
        levels.push_back(levelNamed(name));
    if (std::ssize(levels) != seats)
        throw text::Failure(
            QString("--players needs a level for each of %1 seats, and has %2.").arg(seats).arg(levels.size()));
    return levels;
}

Simulation simulationOf(const Arguments& arguments) {
    Simulation simulation = {arguments.setup()};
    simulation.setup.singleHand = simulation.setup.singleHand && !arguments.has("matches");
    const Game checked(simulation.setup);
    simulation.setup.options = completed(simulation.setup.options, checked.listing().options);
    simulation.games = arguments.number("games", 1, 1'000'000'000'000);
    simulation.seed = arguments.has("seed") ? arguments.text("seed").toStdString() : files::randomToken();
    if (simulation.seed.size() > limits::textBytes)
        throw text::Failure(QString("--seed is longer than %1 bytes.").arg(limits::textBytes));
    if (arguments.has("players"))
        simulation.levels = levelsOf(arguments.text("players"), checked.seats());
    simulation.threads =
        arguments.has("threads") ? static_cast<int>(arguments.number("threads", 1, 256)) : QThread::idealThreadCount();
    simulation.network = files::networkOf(checked.listing());
    return simulation;
}

} // namespace

Report simulate(const Arguments& arguments) {
    const Simulation simulation = simulationOf(arguments);
    if (arguments.has("save")) {
        Record record = firstGameOf(simulation);
        record.id = files::randomToken();
        files::write(arguments.text("save"), QByteArray::fromStdString(toJson(record)));
    }

    QElapsedTimer clock;
    clock.start();
    const bool terminal = isatty(fileno(stderr)) != 0;
    qint64 shownAt = 0;
    const Tally tally = simulate(simulation, [&](const Tally& soFar) {
        if (terminal && clock.elapsed() > shownAt + 250) {
            shownAt = clock.elapsed();
            std::cerr << '\r' << soFar.games << " of " << simulation.games << " games" << std::flush;
        }
        return true;
    });
    const double seconds = static_cast<double>(clock.nsecsElapsed()) / 1e9;
    if (shownAt != 0)
        std::cerr << "\r\033[K";

    const auto perGame = [&](std::int64_t count) {
        return static_cast<double>(count) / static_cast<double>(tally.games);
    };
    QJsonArray wins;
    QList<QStringList> table = {{"Games", QString::number(tally.games)}};
    for (const qint64 won : tally.wins) {
        wins << won;
        table << QStringList{QString("Seat %1 wins").arg(wins.size()), QString::number(won), percent(perGame(won))};
    }
    table << QStringList{"Draws", QString::number(tally.draws), percent(perGame(tally.draws))}
          << QStringList{"Mean throws", QString::number(perGame(tally.throws), 'f', 2)}
          << QStringList{"Seconds", QString::number(seconds, 'f', 3)};
    return {QJsonDocument(QJsonObject{{"games", qint64{tally.games}},
                                      {"wins", wins},
                                      {"draws", qint64{tally.draws}},
                                      {"mean_throws", perGame(tally.throws)},
                                      {"seconds", seconds}}),
            table};
}

} // namespace alfonsine::cli

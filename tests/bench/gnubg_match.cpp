// Plays `master` against GNU Backgammon at modern backgammon, each run of dice twice with the seats swapped.
// Usage: gnubg-match PAIRS PLIES [SEED]
#include "engine/players/player.h"
#include "files/networks.h"

#include <QCoreApplication>
#include <QProcess>
#include <QTemporaryDir>

#include <cmath>
#include <cstdio>
#include <ctime>

namespace {

using namespace alfonsine;
using tables::Tables;

/// GNU Backgammon counts a side's points from its own last, as 1, to its hand, as 25.
int pointOf(Side side, int number) {
    if (number == 25 || number < 1)
        return number == 25 ? tables::hand : tables::off;
    return side == 0 ? 25 - number : number;
}

class Gnubg {
public:
    explicit Gnubg(int plies) : plies_(plies) {
        process_.setStandardOutputFile(QProcess::nullDevice());
        process_.setReadChannel(QProcess::StandardError);
        const QString script = ALFONSINE_SOURCE "/tests/bench/gnubg_player.py";
        process_.start("/usr/games/gnubg", {"-t", "-q", "-r", "-s", home_.path(), "-p", script});
    }

    ~Gnubg() {
        process_.closeWriteChannel();
        process_.waitForFinished();
    }

    tables::Play choose(const Tables& rules, const Tables::State& state) {
        QString question = QString("%1 %2 %3").arg(plies_).arg(state.thrown[0]).arg(state.thrown[1]);
        for (const Side side : {state.mover, 1 - state.mover})
            for (int number = 1; number <= 25; ++number)
                question += ' ' + QString::number(state.position.menAt(side, pointOf(side, number)));
        process_.write(question.toLatin1() + '\n');
        QByteArray line;
        while (!line.startsWith("play")) {
            if (!process_.canReadLine() && !process_.waitForReadyRead(-1))
                qFatal("GNU Backgammon has stopped: %s", line.constData());
            line = process_.canReadLine() ? process_.readLine() : line;
        }
        const QList<QByteArray> numbers = line.trimmed().split(' ');
        tables::Play theirs;
        for (int at = 1; at + 1 < numbers.size(); at += 2)
            theirs = theirs.then({static_cast<std::uint8_t>(pointOf(state.mover, numbers[at].toInt())),
                                  static_cast<std::uint8_t>(pointOf(state.mover, numbers[at + 1].toInt()))},
                                 at / 2);
        const tables::Position reached = rules.positionAfter(state.position, state.mover, theirs);
        for (const tables::Play& play :
             generator_.plays(rules.description(), state.position, state.mover, state.unplayed))
            if (rules.positionAfter(state.position, state.mover, play) == reached)
                return play;
        qFatal("Its answer to %s is not legal here: %s", qPrintable(question), line.constData());
    }

private:
    int plies_;
    QTemporaryDir home_;
    QProcess process_;
    tables::Generator generator_;
};

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    const int pairs = arguments.value(1, "5000").toInt();
    const Game game(Setup::immediate("todas-tablas", {{"doubles", "four"}}));
    const Tables& rules = *game.as<Tables>()->rules;
    Gnubg gnubg(arguments.value(2).toInt());
    Player master(game, files::networkOf(game.listing()));

    double sum = 0;
    double squares = 0;
    double thinking = 0;
    double longest = 0;
    int moves = 0;
    for (int pair = 1; pair <= pairs; ++pair) {
        double score = 0;
        for (const Side ours : {0, 1}) {
            DiceStream dice(hashSeed(arguments.value(3).toStdString() + '/' + std::to_string(pair)));
            Tables::State state = game.as<Tables>()->state;
            while (!state.company.result) {
                const std::clock_t start = std::clock();
                if (!state.moving) {
                    rules.apply(state, dice.next(rules.description().dice), {});
                } else if (state.mover != ours) {
                    rules.applyPlay(state, gnubg.choose(rules, state));
                } else {
                    rules.applyPlay(state, master.choose(rules, state, Level::Master));
                    const double taken = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
                    thinking += taken;
                    longest = std::max(longest, taken);
                    ++moves;
                }
            }
            score += learning::Chances::ofResult(*state.company.result).worth(ours, 2) / 2;
        }
        sum += score;
        squares += score * score;
        const double mean = sum / pair;
        if (pair % 250 == 0 || pair == pairs) {
            std::printf("%d games: master wins %.2f%% ± %.2f (95%%), thinking %.1f ms a move and %.0f at most\n",
                        2 * pair, 100 * mean, 196 * std::sqrt((squares / pair - mean * mean) / pair), thinking / moves,
                        longest);
            std::fflush(stdout);
        }
    }
}

// Trains one game's network by self-play. The output file is its own checkpoint.
#include "engine/core/dice_stream.h"
#include "engine/learning/trainer.h"
#include "files/files.h"
#include "text/problems.h"

#include <QCommandLineParser>
#include <QElapsedTimer>
#include <QFile>

#include <iostream>

namespace {

using namespace alfonsine;
using learning::Network;
using text::Failure;

Network load(const QString& path, const Listing& game) {
    const auto network = Network::fromBytes(files::read(path, limits::fileBytes).toStdString());
    if (!network || !learning::fits(*network, game))
        throw Failure(QString("“%1” is not a network that fits this game’s board.").arg(path));
    return *network;
}

void train(const QCommandLineParser& parser) {
    const int games = parser.value("games").toInt();
    const QString path = parser.value("out");
    if (parser.positionalArguments().size() != 1 || games < 1 || path.isEmpty())
        throw Failure("A GAME, --games and --out are needed; see --help.");
    const Listing& game = listingOf(parser.positionalArguments().first().toStdString());
    if (!learning::isLearned(game))
        throw Failure("Only the tables games that have choices have networks.");
    const std::uint64_t seed = hashSeed(parser.value("seed").toStdString());

    Network network = learning::untrainedNetwork(game, seed);
    if (QFile::exists(path)) {
        network = load(path, game);
    } else if (parser.isSet("from")) {
        network = load(parser.value("from"), game);
        network.head.gamesTrained = 0;
    }
    QElapsedTimer clock;
    clock.start();
    for (int saved = network.head.gamesTrained; saved < games;) {
        learning::trainBatch(network, game, seed, games);
        const int trained = network.head.gamesTrained;
        if (trained < games && clock.elapsed() < 10'000)
            continue;
        files::write(path, QByteArray::fromStdString(network.toBytes()));
        std::cerr << game.id << ": " << trained << " of " << games << " games, "
                  << qint64{1000} * (trained - saved) / std::max<qint64>(1, clock.restart()) << " a second\n";
        saved = trained;
    }
}

} // namespace

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "Trains a game's network by self-play, going on from the output file if it exists.");
    parser.addHelpOption();
    parser.addPositionalArgument("GAME", "A tables game.");
    parser.addOptions({{"games", "How many games in all.", "N"},
                       {"out", "The network's file.", "FILE"},
                       {"from", "A related game's network to start from.", "FILE"},
                       {"seed", "The same seed gives the same network.", "TEXT", "alfonsine"}});
    parser.process(application);
    const QString failure = text::attempt([&] { train(parser); });
    if (failure.isNull())
        return 0;
    std::cerr << "alfonsine-train: " << failure.toStdString() << '\n';
    return 2;
}

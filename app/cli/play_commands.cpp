#include "cli/commands.h"
#include "engine/core/tokens.h"
#include "engine/players/player.h"
#include "files/files.h"
#include "text/problems.h"

namespace alfonsine::cli {
namespace {

using text::Failure;

bool hasChoices(const Game& game) {
    if (const auto* play = game.as<tables::Tables>())
        return play->rules->description().hasChoices();
    const auto* escaques = game.as<astronomy::Escaques>();
    return escaques != nullptr && escaques->rules->settings().upTo;
}

Report outcome(QJsonObject json, bool over, Seat winner) {
    json["over"] = over;
    json["winner"] = seatOrNull(winner);
    const QString undecided = over ? "none: a draw or a shared win" : "none yet";
    return {
        QJsonDocument(json),
        {{"Over", over ? "yes" : "no"}, {"Winner", winner == nobody ? undecided : QString("seat %1").arg(winner + 1)}}};
}

Report outcome(const QJsonObject& json, const Game& game) {
    return outcome(json, game.result().has_value(), game.result().value_or(Result()).soleWinner());
}

} // namespace

Report play(const Arguments& arguments) {
    const Game start(arguments.setup());
    if (hasChoices(start))
        throw Failure(QString("%1 needs choices here, so throws alone cannot play it.").arg(arguments.subject()));
    Game game = start;
    Player player(game);
    const std::string throws = arguments.text("throws").toStdString();
    int number = 0;
    for (const auto word : words(throws)) {
        const Throw thrown = parseThrow(word);
        const QString which = QString("Throw %1").arg(++number);
        if (game.result())
            throw Failure(which + " comes after the end of the game.");
        checkDice(thrown, game.turn().dice, which);
        game.apply(thrown);
        while (game.turn().kind == Turn::Kind::Choose)
            for (const Action& forced : player.decide(game, Level::Random))
                game.apply(forced);
    }
    QJsonArray gains;
    QStringList shown;
    for (Seat seat = 0; seat < game.seats(); ++seat) {
        const int gain = game.counters(seat) - start.counters(seat);
        gains << gain;
        shown << QString::number(gain);
    }
    Report report = outcome({{"gain", gains}}, game);
    report.table << QStringList{"Gain", shown.join(' ')};
    return report;
}

Report replay(const Arguments& arguments) {
    const auto named = [](const std::string& game) { return QJsonObject{{"game", QString::fromStdString(game)}}; };
    Report report = std::visit(
        Visitor{
            [&](const Playthrough& saved) { return outcome(named(saved.record().setup.game), saved.game()); },
            [&](const Knockout& saved) {
                return outcome(named(saved.record().game), saved.champion() != nobody, saved.champion());
            },
        },
        files::load(arguments.subject()));
    report.table.prepend({"Game", report.json.object().value("game").toString()});
    return report;
}

} // namespace alfonsine::cli

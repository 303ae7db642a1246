#include "cli/commands.h"
#include "engine/core/tokens.h"
#include "engine/players/player.h"
#include "engine/tables/position_text.h"
#include "files/files.h"
#include "text/problems.h"

namespace alfonsine::cli {
namespace {

using text::Failure;

bool hasChoices(const Game& game) {
    if (const auto* play = game.as<tables::Tables>()) {
        const tables::Movement movement = play->rules->description().movement;
        return movement == tables::Movement::Race || movement == tables::Movement::Circuit;
    }
    const auto* escaques = game.as<astronomy::Escaques>();
    return escaques != nullptr && escaques->rules->settings().upTo;
}

void checkDice(const Throw& thrown, Dice dice, const QString& which) {
    if (!thrown.fits(dice))
        throw Failure(QString("%1, %2, has the wrong dice: it takes %3 %4 from 1 to %5.")
                          .arg(which, QString::fromStdString(toText(thrown)))
                          .arg(dice.count)
                          .arg(dice.count == 1 ? "die" : "dice")
                          .arg(dice.faces));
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
    Player player;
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

Report moves(const Arguments& arguments) {
    Setup setup = arguments.setup();
    if (Game(setup).as<tables::Tables>() == nullptr)
        throw Failure(QString("Only the tables games have moves to list, and %1 is not one.").arg(arguments.subject()));
    setup.position = arguments.text("position").toStdString();
    const Game game(setup);
    const tables::Tables& rules = *game.as<tables::Tables>()->rules;
    const tables::Position& position = rules.firstPosition();
    const auto side = static_cast<Side>(arguments.number("seat", 1, game.seats()) - 1);
    if (!has(game.company().playing, side))
        throw BadInput(BadInput::Cause::AbsentSeat, {std::to_string(side + 1)});
    const Throw thrown = parseThrow(arguments.text("throw").trimmed().toStdString());
    checkDice(thrown, rules.description().dice, "The throw");

    const Throw dice = rules.diceToPlay(thrown);
    if (rules.fails(position, side, dice))
        return {QJsonDocument(QJsonObject{{"positions", QJsonArray()}}), {{"None: the throw loses by falla."}}};
    QJsonArray positions;
    QList<QStringList> table;
    tables::Generator generator;
    for (const tables::Play& play : generator.plays(rules.description(), position, side, dice)) {
        const auto reached = toText(rules.positionAfter(position, side, play), rules.description().sides());
        positions << QString::fromStdString(reached);
        table << QStringList{QString::fromStdString(reached)};
    }
    return {QJsonDocument(QJsonObject{{"positions", positions}}), table};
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

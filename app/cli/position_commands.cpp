#include "cli/commands.h"
#include "engine/players/player.h"
#include "engine/tables/position_text.h"
#include "files/networks.h"
#include "text/problems.h"

namespace alfonsine::cli {
namespace {

/// A seat in a given position, about to make a given throw.
struct Question {
    Game game;
    Seat seat;
    Throw thrown;

    const tables::Tables& rules() const { return *game.as<tables::Tables>()->rules; }
    QString textOf(const tables::Position& position) const {
        return QString::fromStdString(toText(position, rules().description().sides()));
    }
};

Question questionOf(const Arguments& arguments) {
    Setup setup = arguments.setup();
    if (Game(setup).as<tables::Tables>() == nullptr)
        throw text::Failure(
            QString("Only the tables games have positions, and %1 is not one.").arg(arguments.subject()));
    const auto seat = static_cast<Seat>(arguments.number("seat", 1, setup.seats) - 1);
    setup.position = arguments.text("position").toStdString();
    setup.lead = seat;
    Question question = {Game(setup), seat, parseThrow(arguments.text("throw").trimmed().toStdString())};
    if (question.game.turn().who != seat)
        throw BadInput(BadInput::Cause::AbsentSeat, {std::to_string(seat + 1)});
    checkDice(question.thrown, question.game.turn().dice, "The throw");
    return question;
}

} // namespace

Report moves(const Arguments& arguments) {
    const Question question = questionOf(arguments);
    const tables::Tables& rules = question.rules();
    const tables::Position& position = rules.firstPosition();
    const Throw dice = rules.diceToPlay(question.thrown);
    if (rules.fails(position, question.seat, dice))
        return {QJsonDocument(QJsonObject{{"positions", QJsonArray()}}), {{"None: the throw loses by falla."}}};
    QJsonArray positions;
    QList<QStringList> table;
    tables::Generator generator;
    for (const tables::Play& play : generator.plays(rules.description(), position, question.seat, dice)) {
        const QString reached = question.textOf(rules.positionAfter(position, question.seat, play));
        positions << reached;
        table << QStringList{reached};
    }
    return {QJsonDocument(QJsonObject{{"positions", positions}}), table};
}

Report hint(const Arguments& arguments) {
    const Level level = arguments.has("level") ? levelNamed(arguments.text("level")) : Level::Master;
    const Question question = questionOf(arguments);
    Game game = question.game;
    Player player(game, files::networkOf(game.listing()));
    game.apply(question.thrown);
    QStringList steps;
    if (game.turn().kind == Turn::Kind::Choose && game.turn().who == question.seat) {
        for (const Action& action : player.decide(game, level)) {
            game.apply(action);
            steps << QString::fromStdString(toText(action));
        }
    }
    const QString position = question.textOf(game.as<tables::Tables>()->state.position);
    const double win = player.chances(game, Player::fullEffort)[question.seat];
    return {QJsonDocument(QJsonObject{{"position", position}, {"win", win}}),
            {{"Play", steps.isEmpty() ? "none can be made" : steps.join(", ")},
             {"Position", position},
             {"Chance", percent(win)}}};
}

} // namespace alfonsine::cli

#include "table/turn_flow.h"

#include "desk/preferences.h"
#include "engine/players/player.h"
#include "engine/tables/judgement.h"
#include "files/networks.h"
#include "text/problems.h"

#include <QRandomGenerator>

namespace alfonsine {
namespace {

bool isRace(const Game& game) {
    const auto* play = game.as<tables::Tables>();
    return play != nullptr && game.stage() == Game::Stage::Play && !game.result() &&
           !canStillTouch(play->rules->description(), play->state.position);
}

/// Who throws after the player on turn, where that is known beforehand.
Seat nextSeat(const Game& game) {
    if (game.stage() != Game::Stage::Play || game.result() || game.as<dice::Match>() != nullptr)
        return nobody;
    const auto* play = game.as<tables::Tables>();
    return game.seatOf(play != nullptr ? play->rules->nextThrower(play->state)
                                       : after(game.company().playing, game.sideOf(game.turn().who)));
}

} // namespace

TurnFlow::TurnFlow(Session& session) : Scene(session) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &TurnFlow::proceed);
    connect(&session, &Session::busyChanged, this, [this] { show(false); });
}

void TurnFlow::begin() {
    held_ = finishing_ = false;
    script_ = {};
}

void TurnFlow::hold() {
    held_ = true;
    finishing_ = false;
    show(false);
}

TurnFlow::Step TurnFlow::stepFor(const Game& game) const {
    const Turn turn = game.turn();
    if (turn.kind == Turn::Kind::Over)
        return Step::None;
    const bool throwing = turn.kind == Turn::Kind::Throw;
    if (throwing && !session().record().seed && !(script_ && script_()))
        return Step::Type;
    if (session().record().seats[turn.who].computer || finishing_)
        return held_ ? Step::Resume : Step::Wait;
    if (throwing)
        return Step::Throw;
    if (game.as<tables::Tables>() == nullptr)
        return Step::Choose;
    if (game.choices().front() == Action(EndTurn{}))
        return Step::Confirm;
    return Player(game).isForced(game) ? Step::PlayForced : Step::Move;
}

QString TurnFlow::promptFor(const Game& game) const {
    const text::Narrator narrator = session().narratorAt(session().shownCursor());
    const QString who = narrator.title(game.turn().who);
    const auto* play = game.as<tables::Tables>();
    const auto* match = game.as<dice::Match>();
    if (game.result())
        return narrator.verdict();
    if (game.stage() != Game::Stage::Play)
        return game.stage() == Game::Stage::Lot ? tr("%1: throw for your planet.").arg(who)
                                                : tr("%1: throw for the lead.").arg(who);
    if (step_ == Step::Wait || step_ == Step::Resume)
        return step_ == Step::Wait ? tr("%1 is playing.").arg(who) : tr("%1 is waiting to play.").arg(who);
    if (step_ == Step::Type)
        return tr("%1: throw, and enter what the dice show.").arg(who);
    if (step_ == Step::Throw)
        return game.isSuddenDeath() ? tr("All who are still in throw together.") : tr("%1: your throw.").arg(who);
    if (step_ == Step::Confirm)
        return tr("%1: end your turn, or take a move back.").arg(who);
    if (play != nullptr) {
        const QString dice = QString::fromStdString(toText(play->state.unplayed));
        return play->state.mover == play->state.thrower ? tr("%1: play %2.").arg(who, dice)
                                                        : tr("%1: play the passed %2.").arg(who, dice);
    }
    if (match == nullptr)
        return tr("%1: choose how far to move.").arg(who);
    return match->state.bargain == dice::Match::Bargain::Raising
               ? tr("%1: raise, or leave the stake as it is.").arg(who)
               : tr("%1: accept the raise, or refuse it.").arg(who);
}

void TurnFlow::show(bool /*jumped*/) {
    pause_.stop();
    thinker_.drop();
    complaint_.clear();
    busy_ = session().busy();
    over_ = !busy_ && shown().result();
    if (busy_) {
        // Everybody may be throwing in turn, so no one is named.
        if (shown().stage() != Game::Stage::Play)
            prompt_ =
                shown().stage() == Game::Stage::Lot ? tr("Throwing for the planets.") : tr("Throwing for the lead.");
        emit changed();
        return;
    }
    const Game& game = shown();
    const Preferences& preferences = Preferences::instance();
    step_ = stepFor(game);
    prompt_ = promptFor(game);
    const Seat next = nextSeat(game);
    nextUp_ =
        next == nobody ? QString() : tr("Next: %1").arg(session().narratorAt(session().shownCursor()).title(next));
    const QString throwLabel = game.turn().dice.count == 1 ? tr("Throw the die") : tr("Throw the dice");
    mainLabel_ = QStringList{{}, throwLabel,     {},         tr("End turn"), tr("Make the only play"), tr("Move a man"),
                             {}, tr("Playing…"), tr("Go on")}
                     .at(static_cast<int>(step_));
    mainEnabled_ = !mainLabel_.isEmpty() && step_ != Step::Move && step_ != Step::Wait;
    diceToType_ = step_ == Step::Type ? game.turn().dice.count : 0;
    facesToType_ = step_ == Step::Type ? game.turn().dice.faces : 0;
    asideLabel_.clear();
    if (game.stage() != Game::Stage::Play && step_ == Step::Throw)
        asideLabel_ = tr("Throw for everybody");
    else if (isRace(game) && !finishing_ && !script_)
        asideLabel_ = tr("Play the race out");

    if (!held_ && (step_ == Step::Wait || (!script_ && ((step_ == Step::Throw && preferences.throwUnasked) ||
                                                        (step_ == Step::PlayForced && preferences.playForced)))))
        pause_.start(finishing_ ? 0 : preferences.paced(450));
    typed_ = {};
    showTyped();
}

void TurnFlow::main() {
    if (session().busy()) {
        skip();
    } else if (step_ == Step::Confirm) {
        emit chosen(EndTurn{});
    } else if (step_ == Step::Choose && shown().as<dice::Match>() != nullptr) {
        // The plain answer: no raise, or yes to one.
        emit chosen(shown().choices().front());
    } else if (mainEnabled_) {
        held_ = false;
        proceed();
    }
}

void TurnFlow::aside() {
    if (session().busy() || asideLabel_.isEmpty())
        return;
    held_ = false;
    finishing_ = shown().stage() == Game::Stage::Play;
    for (const Game::Stage stage = shown().stage(); !finishing_ && session().game().stage() == stage;)
        throwDice();
    show(false);
}

void TurnFlow::proceed() {
    const Turn turn = shown().turn();
    if (turn.kind == Turn::Kind::Choose) {
        decide(step_ == Step::PlayForced ? Level::Random
                                         : session().record().seats[turn.who].computer.value_or(Level::Master));
        return;
    }
    // A round of sudden death is thrown all together.
    do
        throwDice();
    while (session().game().isMidRound() && complaint_.isEmpty());
}

void TurnFlow::throwDice() {
    const auto scripted = script_ ? script_() : std::nullopt;
    complain(session().act(scripted.value_or(session().playthrough().nextThrow()), true));
}

void TurnFlow::decide(Level level) {
    thinker_.start(
        [game = shown(), level](const Worker::Line&) {
            return Player(game, files::networkOf(game.listing()), QRandomGenerator::global()->generate64())
                .decide(game, level);
        },
        [this](const std::vector<Action>& actions) {
            for (const Action& action : actions)
                complain(session().act(action, !finishing_));
        });
}

void TurnFlow::skip() {
    session().skip();
    emit skipped();
}

void TurnFlow::enterDie(int pips) {
    skip();
    if (step_ != Step::Type)
        return;
    if (pips < 1 || pips > facesToType_) {
        complain(Refusal::WrongDice);
        return;
    }
    typed_.add(pips);
    if (typed_.size() == diceToType_)
        act(std::exchange(typed_, {}));
    showTyped();
}

void TurnFlow::rubOutDie() {
    typed_ = typed_.empty() ? typed_ : typed_.without(typed_[typed_.size() - 1]);
    showTyped();
}

void TurnFlow::showTyped() {
    QStringList dice(diceToType_, "?");
    for (int die = 0; die < typed_.size(); ++die)
        dice[die] = QString::number(typed_[die]);
    entered_ = dice.join('-');
    emit changed();
}

void TurnFlow::act(const Action& action) {
    held_ = false;
    complain(session().act(action));
}

void TurnFlow::complain(Refusal refusal) {
    if (refusal == Refusal::None)
        return;
    complaint_ = text::describe(refusal);
    emit changed();
}

} // namespace alfonsine

#include "table/dice_scene.h"

#include "art/pieces.h"
#include "table/tray.h"
#include "text/names.h"

namespace alfonsine {

using dice::Match;
using Effect = Forecast::Effect;

void DiceScene::begin() {
    odds_.reset();
    solver_.drop();
    if (const auto* play = shown().as<Match>())
        solver_.start(
            [rules = play->rules](const Worker::Line&) { return std::make_shared<const odds::LiveOdds>(*rules); },
            [this](const auto& odds) {
                odds_ = odds;
                if (!session().busy())
                    show(false);
            });
}

void DiceScene::present(const Event& event, int /*duration*/) {
    const auto* play = shown().as<Match>();
    if (play == nullptr || shown().stage() != Game::Stage::Play)
        return;
    if (event.kind == Event::Kind::Threw && play->rules->isSuddenDeath()) {
        QList<ContenderRow> rows = contenders_.rows();
        rows[event.who].pips = pipsOf(event.dice);
        rows[event.who].succeeded = false;
        contenders_.set(rows);
    } else if (event.kind == Event::Kind::HandWon || event.kind == Event::Kind::HandDrawn) {
        QList<TotalRow> rows = totals_.rows();
        for (TotalRow& row : rows)
            row.justThrown = row.total == event.amount;
        totals_.set(rows);
    } else if (event.kind == Event::Kind::StakesTaken) {
        stakes_ -= event.amount;
        emit changed();
    }
}

void DiceScene::show(bool /*jumped*/) {
    const auto* play = shown().as<Match>();
    const bool crowd = shown().isSuddenDeath();
    // While a round of sudden death is falling, its dice are already laid out.
    if (play == nullptr || (crowd && session().busy()))
        return;
    const Match::State& state = play->state;
    const Forecast forecast(play->rules->hand(), state.hand.over() ? dice::Hand() : state.hand);
    showTotals(*play, forecast);
    showEffects(*play, forecast);
    showContenders(*play);
    showStakes(*play);
    handOdds_.clear();
    matchOdds_.clear();
    if (odds_ && !crowd && shown().stage() == Game::Stage::Play) {
        const auto withDraw = [&](const auto& bySide) {
            const double first = bySide[shown().sideOf(0)];
            const double second = bySide[shown().sideOf(1)];
            return QList{first, 1 - first - second, second};
        };
        handOdds_ = withDraw(odds_->ofHand(state, 2));
        if (play->rules->terms().hands > 1)
            matchOdds_ = withDraw(odds_->ofMatch(state));
    }
    emit changed();
}

Seat DiceScene::seatOf(dice::Role role) const {
    return role == nobody ? nobody : shown().seatOf(shown().as<Match>()->state.sideOf(role));
}

QColor DiceScene::colourOf(Effect effect, dice::Role role) const {
    using namespace art::pigment;
    if (role == nobody)
        return effect == Effect::Nothing ? mixed(vellum, ink, 0.2F) : (effect == Effect::Draws ? verdigris : gold);
    const bool anyone = shown().isSuddenDeath() || shown().stage() != Game::Stage::Play;
    const QColor colour = anyone ? walnut : art::colourOf(art::seatLivery(shown().sideOf(seatOf(role))));
    return effect == Effect::Wins ? colour : mixed(colour, white, 0.62F);
}

void DiceScene::showTotals(const InPlay<Match>& play, const Forecast& forecast) {
    const QStringList names = text::seatNames(session().record());
    const size_t cursor = session().shownCursor();
    const auto* last = cursor > 0 ? std::get_if<Throw>(&session().record().actions[cursor - 1]) : nullptr;
    const bool midHand = last != nullptr && play.state.hand != dice::Hand() && last->size() > 1;
    std::map<int, std::vector<Forecast::Outcome>> byTotal;
    for (const Forecast::Outcome& outcome : forecast.outcomes())
        byTotal[outcome.dice.total()].push_back(outcome);
    QList<TotalRow> rows;
    int mostWays = 1;
    for (const auto& entry : byTotal) {
        const Forecast::Outcome chief = std::ranges::min(entry.second, {}, &Forecast::Outcome::effect);
        TotalRow row = {entry.first, {}, Forecast::word(chief.effect), colourOf(chief.effect, chief.role)};
        int chiefWays = 0;
        for (const Forecast::Outcome& outcome : entry.second) {
            row.ways += outcome.ways;
            chiefWays += outcome.effect == chief.effect ? outcome.ways : 0;
        }
        for (const dice::Role role : {dice::lead, dice::opponent})
            if (play.state.hand.owns(role, row.total) && play.state.hand.kept == 0)
                row.owner = "man/" + art::seatLivery(play.state.sideOf(role));
        row.share = 1.0 * chiefWays / row.ways;
        row.justThrown = midHand && last->total() == row.total;
        row.description =
            tr("%1: %2, in %3 of its %n way(s)", nullptr, row.ways)
                .arg(QString::number(row.total), Forecast::sentence(chief.effect, names.value(seatOf(chief.role))),
                     QString::number(chiefWays));
        mostWays = std::max(mostWays, row.ways);
        rows << row;
    }
    for (TotalRow& row : rows)
        row.likelihood = 1.0 * row.ways / mostWays;
    totals_.set(rows);
}

void DiceScene::showEffects(const InPlay<Match>& play, const Forecast& forecast) {
    const QStringList names = text::seatNames(session().record());
    const int allWays = waysOf(play.rules->hand().diceFor(play.state.hand));
    QList<EffectRow> rows;
    for (const auto& group : forecast.groups()) {
        const Forecast::Outcome& first = group.front();
        int ways = 0;
        for (const Forecast::Outcome& outcome : group)
            ways += outcome.ways;
        QString words = Forecast::sentence(first.effect, names.value(seatOf(first.role)));
        if (play.rules->isSuddenDeath())
            words = first.effect == Effect::Wins ? tr("The thrower stays in") : tr("Out, unless all fail");
        else if (shown().stage() != Game::Stage::Play)
            words = Forecast::sentence(first);
        rows << EffectRow{words, forecast.throwsOf(group), colourOf(first.effect, first.role),
                          tr("%1 of %2 · %3").arg(ways).arg(allWays).arg(text::percentage(1.0 * ways / allWays))};
    }
    effects_.set(rows);
}

void DiceScene::showContenders(const InPlay<Match>& play) {
    const int seats = play.rules->isSuddenDeath() ? shown().seats() : 0;
    const QStringList names = text::seatNames(session().record());
    const auto chances = odds_ && seats != 0 ? odds_->ofHand(play.state, seats) : std::vector<double>();
    QList<ContenderRow> rows;
    for (Seat seat = 0; seat < seats; ++seat) {
        const Side side = shown().sideOf(seat);
        const bool in = has(play.state.suddenDeath.in, side);
        rows << ContenderRow{names[seat], {}, in, false, in && odds_ ? text::percentage(chances[side]) : QString()};
    }
    // Each seat's last throw of the hand that was thrown in last.
    const Playthrough& game = session().playthrough();
    const auto handAt = [&](size_t action) { return game.gameAt(action).as<Match>()->state.handsPlayed; };
    const size_t cursor = session().shownCursor();
    for (size_t action = cursor; seats != 0 && action-- > 0 && handAt(action) == handAt(cursor - 1);) {
        const Event& event = game.eventsOf(action).front();
        if (event.kind == Event::Kind::Threw && rows[event.who].pips.isEmpty()) {
            rows[event.who].pips = pipsOf(event.dice);
            rows[event.who].succeeded = play.rules->hand().success(event.dice) != Reason::None;
        }
    }
    contenders_.set(rows);
}

void DiceScene::showStakes(const InPlay<Match>& play) {
    const Match::State& state = play.state;
    const dice::Terms& terms = play.rules->terms();
    const int hand = state.handsPlayed + (state.company.result ? 0 : 1);
    heading_ =
        shown().stage() == Game::Stage::Play ? tr("Hand %1 of %2").arg(hand).arg(terms.hands) : tr("The batalla");
    rowOfStakes_ = play.rules->hand().rowOfStakes;
    mirroredTable_ = play.rules->hand().mirroredTable;
    stakes_ = rowOfStakes_ ? 4 : state.hand.value * terms.stake;
    offered_ = state.offered * terms.stake;
    if (rowOfStakes_)
        stakesCaption_ = tr("A row of four stakes of %n counter(s)", nullptr, terms.stake);
    else if (offered_ != 0)
        stakesCaption_ = tr("%1 at stake, and a raise of %2 is offered").arg(stakes_).arg(offered_);
    else
        stakesCaption_ = tr("%n counter(s) at stake", nullptr, stakes_);
    points_ = {0, 0};
    for (const dice::Role role : {dice::lead, dice::opponent})
        if (rowOfStakes_)
            points_[seatOf(role)] = state.hand.point[role];
    greatestRaise_ = awaitsChoice() && state.bargain == Match::Bargain::Raising ? play.rules->greatestRaise(state) : 0;
    answering_ = awaitsChoice() && state.bargain == Match::Bargain::Answering;
}

} // namespace alfonsine

// Folio 70r-v: Medio azar and Azar pujado, in which the value of a hand grows.
#include "engine/dice/games.h"

namespace alfonsine::dice {
namespace {

using Phase = Hand::Phase;

bool isAzar(int total) {
    return total <= 7 || total >= 14;
}

void seek(Ruling& ruling) {
    if (isAzar(ruling.total)) {
        ruling.undecided(Reason::Azar);
        ruling.raiseValue(1);
    } else if (ruling.hand.owns(opponent, ruling.total)) {
        ruling.report(Event::Kind::ExtraThrow, lead, ruling.total);
        ruling.proceed(Phase::Extra, lead);
    } else {
        ruling.makePoint(lead);
        ruling.proceed(Phase::Race, ruling.rules.manuscript ? lead : opponent);
    }
}

void extraThrow(Ruling& ruling) {
    Hand& hand = ruling.hand;
    if (ruling.rules.manuscript) {
        ruling.events({.kind = Event::Kind::PointReplaced,
                       .who = opponent,
                       .amount = ruling.total,
                       .from = hand.point[opponent]});
        hand.point[opponent] = static_cast<std::uint8_t>(ruling.total);
        ruling.raiseValue(3);
    } else if (hand.owns(opponent, ruling.total)) {
        ruling.undecided(Reason::OpponentsPoint);
    } else {
        ruling.makePoint(opponent);
    }
    ruling.proceed(Phase::Second, lead);
}

} // namespace

void medioAzar(Ruling& ruling) {
    const Phase phase = ruling.hand.phase;
    if (phase == Phase::Race) {
        ruling.rules.manuscript ? ruling.race() : ruling.raceForOwnPoint();
        if (ruling.rules.valueGrowsInRace && !ruling.hand.over())
            ruling.raiseValue(1);
    } else if (phase == Phase::Second) {
        seek(ruling);
    } else if (isAzar(ruling.total)) {
        ruling.win(lead, Reason::Azar);
    } else if (phase == Phase::Extra) {
        extraThrow(ruling);
    } else {
        ruling.makePoint(opponent);
        ruling.raiseValue(2);
        ruling.proceed(Phase::Second, lead);
    }
}

} // namespace alfonsine::dice

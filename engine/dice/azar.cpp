// Folios 67r and 83r: Azar, with six- or eight-sided dice.
#include "engine/dice/games.h"

namespace alfonsine::dice {
namespace {

using Phase = Hand::Phase;

bool isAzar(const Ruling& ruling) {
    const int total = ruling.total;
    return ruling.rules.dice.faces == 8 ? total <= 7 || total >= 20 : total <= 6 || total >= 15;
}

void secondThrow(Ruling& ruling) {
    const bool manuscript = ruling.rules.manuscript;
    if (isAzar(ruling)) {
        ruling.win(otherThan(ruling.thrower), Reason::Reazar);
    } else if (!ruling.hand.owns(opponent, ruling.total)) {
        ruling.makePoint(lead);
        ruling.proceed(Phase::Race, otherThan(ruling.thrower));
    } else if (manuscript) {
        ruling.hand = {};
        ruling.report(Event::Kind::HandRestarted, lead, ruling.total);
    } else {
        ruling.win(opponent, Reason::Point);
    }
}

void retoldRace(Ruling& ruling) {
    const Hand& hand = ruling.hand;
    const Role other = otherThan(ruling.thrower);
    if (isAzar(ruling))
        ruling.undecided(Reason::Azar);
    else if (hand.owns(ruling.thrower, ruling.total))
        ruling.win(ruling.thrower, Reason::Point);
    else if (hand.point[other] == ruling.total)
        ruling.draw(Reason::GivenPoint);
    else if (hand.owns(other, ruling.total))
        ruling.win(other, Reason::Point);
    else
        ruling.makePoint(ruling.thrower);
}

} // namespace

void azar(Ruling& ruling) {
    if (ruling.hand.phase == Phase::Race) {
        ruling.rules.manuscript ? ruling.race() : retoldRace(ruling);
        ruling.passDice();
    } else if (ruling.hand.phase == Phase::Second) {
        secondThrow(ruling);
    } else if (isAzar(ruling)) {
        ruling.win(lead, Reason::Azar);
    } else {
        ruling.makePoint(opponent);
        ruling.proceed(Phase::Second, ruling.rules.manuscript ? lead : opponent);
    }
}

} // namespace alfonsine::dice

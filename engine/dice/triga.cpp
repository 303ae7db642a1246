// Folios 65v-66v and 68v: the games won by the first to throw something, and Triga with points.
#include "engine/dice/games.h"

namespace alfonsine::dice {

Reason oneAsTwo(const Throw& dice) {
    return 2 * dice.sorted()[0] == dice.total() ? Reason::OneAsTwo : Reason::None;
}

Reason pairAndAce(const Throw& dice) {
    const Throw sorted = dice.sorted();
    return sorted[0] == sorted[1] && sorted[2] == 1 ? Reason::PairAndAce : Reason::None;
}

Reason triga(const Throw& dice) {
    return dice.allAlike() || dice.total() <= 6 || dice.total() >= 15 ? Reason::Triga : Reason::None;
}

void firstToSucceed(Ruling& ruling) {
    const Reason success = ruling.rules.success(ruling.dice);
    if (success != Reason::None)
        ruling.win(ruling.thrower, success);
    else
        ruling.undecided(Reason::Missed);
    ruling.passDice();
}

void trigaWithPoints(Ruling& ruling) {
    const Hand& hand = ruling.hand;
    const bool manuscript = ruling.rules.manuscript;
    const bool racing = hand.phase == Hand::Phase::Race;
    const bool trigasCount = !racing || !manuscript;
    const bool othersPoint = hand.owns(otherThan(ruling.thrower), ruling.total);
    if (trigasCount && triga(ruling.dice) != Reason::None)
        ruling.win(ruling.thrower, Reason::Triga);
    else if (othersPoint && !manuscript)
        ruling.win(ruling.thrower, Reason::OpponentsPoint);
    else if (othersPoint || racing)
        ruling.race();
    else {
        ruling.makePoint(ruling.thrower);
        ruling.hand.phase = ruling.thrower == lead ? Hand::Phase::Second : Hand::Phase::Race;
    }
    ruling.passDice();
}

} // namespace alfonsine::dice

// Folios 67v and 69r-v: Marlota, and Panquist, which finds its points in the same way.
#include "engine/dice/games.h"

#include <algorithm>

namespace alfonsine::dice {
namespace {

using Phase = Hand::Phase;

void throwForPoints(Ruling& ruling, Role racesFirst) {
    if (ruling.total < 7 || ruling.total > 14) {
        ruling.undecided(Reason::NotAPoint);
    } else if (ruling.hand.phase == Phase::First) {
        ruling.makePoint(opponent);
        ruling.proceed(Phase::Second, lead);
    } else if (ruling.hand.owns(opponent, ruling.total)) {
        ruling.undecided(Reason::FirstPoint);
    } else {
        ruling.makePoint(lead);
        ruling.proceed(Phase::Race, racesFirst);
    }
}

} // namespace

int panquistStakes(const Throw& dice, bool mirroredTable) {
    static constexpr std::array one = {521, 621, 531, 541, 532, 632, 542, 651, 642, 652};
    static constexpr std::array two = {511, 421, 431, 432, 631, 641, 543, 643, 653};
    static constexpr std::array four = {331, 332, 441, 442, 533, 633, 544, 644};
    const Throw sorted = dice.sorted();
    const int digits = 100 * sorted[0] + 10 * sorted[1] + sorted[2];
    if (std::ranges::count(one, digits) != 0)
        return 1;
    if (std::ranges::count(two, digits) != 0 && (!mirroredTable || digits != 511))
        return 2;
    return std::ranges::count(four, digits) != 0 ? 4 : 3;
}

void marlota(Ruling& ruling) {
    ruling.hand.phase == Phase::Race ? ruling.race() : throwForPoints(ruling, lead);
}

void panquist(Ruling& ruling) {
    Hand& hand = ruling.hand;
    if (hand.phase != Phase::Race) {
        throwForPoints(ruling, ruling.rules.manuscript ? lead : opponent);
        return;
    }
    ruling.rules.manuscript ? ruling.race() : ruling.raceForOwnPoint();
    if (hand.over()) {
        hand.value = panquistStakes(ruling.dice, ruling.rules.mirroredTable);
        ruling.report(Event::Kind::StakesTaken, hand.phase == Phase::LeadWon ? lead : opponent, hand.value);
    }
}

} // namespace alfonsine::dice

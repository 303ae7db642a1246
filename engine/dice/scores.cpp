// Folios 65v and 68r: Mayores, Menores and Riffa, in which each player makes one score.
#include "engine/dice/games.h"

namespace alfonsine::dice {
namespace {

void score(Ruling& ruling, int points, Reason wins) {
    Hand& hand = ruling.hand;
    hand.point[ruling.thrower] = static_cast<std::uint8_t>(points);
    ruling.report(Event::Kind::Scored, ruling.thrower, points);
    if (ruling.thrower == lead)
        ruling.passDice();
    else if (points == hand.point[lead])
        ruling.draw(Reason::EqualTotals);
    else
        ruling.win((points > hand.point[lead]) == (wins == Reason::HigherTotal) ? opponent : lead, wins);
}

} // namespace

void mayores(Ruling& ruling) {
    score(ruling, ruling.total, Reason::HigherTotal);
}

void menores(Ruling& ruling) {
    score(ruling, ruling.total, Reason::LowerTotal);
}

void riffa(Ruling& ruling) {
    Hand& hand = ruling.hand;
    if (hand.kept != 0) {
        const int pair = 2 * hand.kept;
        hand.kept = 0;
        score(ruling, pair + ruling.total, Reason::HigherTotal);
        return;
    }
    const Throw dice = ruling.dice.sorted();
    if (dice[1] != dice[0] && dice[1] != dice[2]) {
        ruling.undecided(Reason::NoPair);
        return;
    }
    hand.kept = static_cast<std::uint8_t>(dice[1]);
    ruling.report(Event::Kind::PairKept, ruling.thrower, dice[1]);
}

} // namespace alfonsine::dice

#include "engine/odds/exact_odds.h"

#include "engine/odds/solver.h"

#include <gmpxx.h>

namespace alfonsine::odds {
namespace {

Fraction fraction(const mpq_class& number) {
    return {number.get_d(), number.get_str()};
}

} // namespace

ExactOdds exactOdds(const dice::Match& match, int seats) {
    if (match.isSuddenDeath()) {
        // Every seat throws once in each round, so no seat differs from another.
        const mpq_class share(1, seats);
        const mpq_class gain = match.terms().stake * (share * (seats - 1) - (1 - share));
        return {std::vector(seats, fraction(share)), fraction(0), std::vector(seats, fraction(gain))};
    }
    const Prospects<mpq_class> prospects((HandGraph(match.hand())));
    const mpq_class& lead = prospects.win[dice::lead][HandGraph::start];
    const mpq_class& opponent = prospects.win[dice::opponent][HandGraph::start];
    const mpq_class gain = match.terms().stake * prospects.gainOfLead(HandGraph::start, dice::Hand().value);
    return {{fraction(lead), fraction(opponent)}, fraction(1 - lead - opponent), {fraction(gain), fraction(-gain)}};
}

} // namespace alfonsine::odds

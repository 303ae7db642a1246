#include "engine/odds/live_odds.h"

namespace alfonsine::odds {
namespace {

/// The chance that `side` comes out of sudden death. All who reach a new round have equal shares of it.
double suddenDeathChance(const Contest& contest, Side side, double success) {
    const bool waiting = has(contest.waiting, side);
    // spread[k]: the chance that just k of the others who have yet to throw succeed.
    std::vector<double> spread = {1};
    for (int others = sizeOf(contest.waiting & ~bit(side)); others > 0; --others) {
        spread.push_back(0);
        for (size_t k = spread.size(); k-- > 0;)
            spread[k] = spread[k] * (1 - success) + (k > 0 ? spread[k - 1] * success : 0);
    }
    const double succeeds = waiting ? success : static_cast<double>(has(contest.best, side));
    const int rivals = sizeOf(contest.best & ~bit(side));
    double chance = rivals == 0 ? (1 - succeeds) * spread[0] / sizeOf(contest.in) : 0;
    for (size_t k = 0; k < spread.size(); ++k)
        chance += succeeds * spread[k] / static_cast<double>(1 + rivals + k);
    return has(contest.in, side) ? chance : 0;
}

} // namespace

LiveOdds::LiveOdds(const dice::Match& match, bool bestRaises)
    : match_(match),
      // A raise that may be refused gains nothing against best play.
      bestRaises_(bestRaises && match.hand().raising == dice::HandRules::Raising::Binding), graph_(match.hand()),
      prospects_(graph_) {
    if (match.isSuddenDeath() || match.terms().purse == 0)
        return;
    findPayments();
    solveMatch();
}

LiveOdds::Pair LiveOdds::ofHand(const dice::Hand& hand) const {
    const int node = graph_.nodeOf(hand);
    return {prospects_.win[dice::lead][node], prospects_.win[dice::opponent][node]};
}

double LiveOdds::gainOfLead(const dice::Hand& hand) const {
    return prospects_.gainOfLead(graph_.nodeOf(hand), hand.value);
}

std::vector<double> LiveOdds::ofHand(const State& state, int sides) const {
    std::vector<double> chances(sides);
    if (!match_.isSuddenDeath()) {
        for (const dice::Role role : {dice::lead, dice::opponent})
            chances[state.sideOf(role)] = ofHand(state.hand)[role];
        return chances;
    }
    double success = 0;
    for (const HandGraph::Edge& edge : graph_.edges(HandGraph::start))
        success += edge.target == HandGraph::leadWon ? 1.0 * edge.weight / graph_.ways(HandGraph::start) : 0;
    for (Side side = 0; side < sides; ++side)
        chances[side] = suddenDeathChance(state.suddenDeath, side, success);
    return chances;
}

LiveOdds::Pair LiveOdds::ofMatch(const State& state) const {
    if (const auto& result = state.company.result)
        return {result->soleWinner() == 0 ? 1.0 : 0.0, result->soleWinner() == 1 ? 1.0 : 0.0};
    if (matchOdds_.empty()) {
        const auto hand = ofHand(state, 2);
        return {hand[0], hand[1]};
    }
    const int handsLeft = state.company.lastRound ? 0 : match_.terms().hands - state.handsPlayed - 1;
    if (state.hand == dice::Hand())
        return afterFreshHand(handsLeft, state.counters[0], state.company.lead);
    return afterHand(graph_.nodeOf(state.hand), state.hand.value, handsLeft, state.counters[0], state.company.lead);
}

void LiveOdds::findPayments() {
    using Edge = HandGraph::Edge;
    // Past this rise a hand takes any purse whole.
    const int ruinous = graph_.valueRises() ? 2 * match_.terms().purse / match_.terms().stake : 0;
    for (const dice::Role role : {dice::lead, dice::opponent}) {
        auto& byRise = winByRise_[role];
        std::vector<double> rest = prospects_.win[role];
        for (int rise = 0; rise < ruinous && *std::max_element(rest.begin() + HandGraph::start, rest.end()) > 1e-12;
             ++rise) {
            const auto reward = [&](const Edge& edge) {
                if (edge.target < HandGraph::start)
                    return edge.target == role && edge.rise == rise ? 1.0 : 0.0;
                return edge.rise > 0 && edge.rise <= rise ? byRise[rise - edge.rise][edge.target] : 0.0;
            };
            byRise.push_back(expectation<double>(graph_, reward, [](const Edge& edge) { return edge.rise == 0; }));
            std::ranges::transform(rest, byRise.back(), rest.begin(), std::minus());
        }
        byRise.push_back(rest);
    }
}

void LiveOdds::solveMatch() {
    const dice::Terms& terms = match_.terms();
    matchOdds_.resize(slot(terms.hands, 0, 0));
    for (int handsLeft = 0; handsLeft < terms.hands; ++handsLeft) {
        for (int purse = 0; purse <= 2 * terms.purse; ++purse) {
            const bool over = handsLeft == 0 || purse == 0 || purse == 2 * terms.purse;
            for (const Side lead : {0, 1})
                matchOdds_[slot(handsLeft, purse, lead)] =
                    over ? Pair{purse > terms.purse ? 1.0 : 0.0, purse < terms.purse ? 1.0 : 0.0}
                         : afterFreshHand(handsLeft - 1, purse, lead);
        }
    }
}

LiveOdds::Pair LiveOdds::afterFreshHand(int handsLeft, int purse, Side lead) const {
    constexpr int value = dice::Hand().value;
    if (!bestRaises_)
        return afterHand(HandGraph::start, value, handsLeft, purse, lead);
    const int most = match_.greatestRaise(value, std::min(purse, 2 * match_.terms().purse - purse));
    Pair odds = {};
    for (const HandGraph::Edge& edge : graph_.edges(HandGraph::start)) {
        Pair best = afterHand(edge.target, value, handsLeft, purse, lead);
        // A dozen sizes or so, from the greatest down, keep large purses quick.
        for (int units = most; units > 0 && edge.target >= HandGraph::start; units -= std::max(1, most / 12)) {
            const Pair raised = afterHand(edge.target, value + units, handsLeft, purse, lead);
            best = raised[lead] - raised[1 - lead] < best[lead] - best[1 - lead] ? raised : best;
        }
        for (const Side side : {0, 1})
            odds[side] += best[side] * edge.weight / graph_.ways(HandGraph::start);
    }
    return odds;
}

LiveOdds::Pair LiveOdds::afterHand(int node, int value, int handsLeft, int purse, Side lead) const {
    using Phase = dice::Hand::Phase;
    Pair odds = {};
    const auto add = [&](double chance, int nextPurse, Phase outcome) {
        const Pair& next = matchOdds_[slot(handsLeft, nextPurse, lead ^ match_.nextLead(outcome))];
        odds = {odds[0] + chance * next[0], odds[1] + chance * next[1]};
    };
    add(1 - prospects_.win[dice::lead][node] - prospects_.win[dice::opponent][node], purse, Phase::Drawn);
    for (const dice::Role role : {dice::lead, dice::opponent}) {
        for (int rise = 0; rise < std::ssize(winByRise_[role]); ++rise) {
            const int gain = (lead ^ role) == 0 ? match_.payment(value + rise, 2 * match_.terms().purse - purse)
                                                : -match_.payment(value + rise, purse);
            add(winByRise_[role][rise][node], purse + gain, role == dice::lead ? Phase::LeadWon : Phase::OpponentWon);
        }
    }
    return odds;
}

size_t LiveOdds::slot(int handsLeft, int purse, Side lead) const {
    return (static_cast<size_t>(handsLeft) * (2 * match_.terms().purse + 1) + purse) * 2 + lead;
}

} // namespace alfonsine::odds

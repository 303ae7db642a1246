#pragma once

#include "engine/dice/match.h"
#include "engine/odds/solver.h"

namespace alfonsine::odds {

/// The odds at any moment of a match. Making them takes a while; asking takes microseconds.
/// They suppose that nobody raises again, unless they are told that later hands are raised as well as can be.
class LiveOdds {
public:
    using State = dice::Match::State;
    /// For two sides, or for the two roles. What is missing from 1 is a draw.
    using Pair = std::array<double, 2>;

    explicit LiveOdds(const dice::Match& match, bool bestRaises = false);

    /// By role.
    Pair ofHand(const dice::Hand& hand) const;
    /// The lead's mean gain in a hand, in units of the stake.
    double gainOfLead(const dice::Hand& hand) const;
    /// Each side's chance of the hand in play, in a match of two or in sudden death.
    std::vector<double> ofHand(const State& state, int sides) const;
    /// Each side's chance of winning outright a match of two.
    Pair ofMatch(const State& state) const;

private:
    void findPayments();
    void solveMatch();
    Pair afterFreshHand(int handsLeft, int purse, Side lead) const;
    Pair afterHand(int node, int value, int handsLeft, int purse, Side lead) const;
    size_t slot(int handsLeft, int purse, Side lead) const;

    dice::Match match_;
    bool bestRaises_;
    HandGraph graph_;
    Prospects<double> prospects_;
    /// [role][rise][node]: the chance that the role wins after the value has risen by just so much more.
    std::array<std::vector<std::vector<double>>, 2> winByRise_;
    /// At the start of a hand, by `slot`: the hands left, side 0's purse and the lead.
    std::vector<Pair> matchOdds_;
};

} // namespace alfonsine::odds

#pragma once

#include "engine/dice/match.h"

namespace alfonsine::odds {

struct Fraction {
    double value = 0;
    /// In lowest terms: "24/43", or "0".
    std::string text;
};

struct ExactOdds {
    std::vector<Fraction> win;
    Fraction draw;
    /// In counters.
    std::vector<Fraction> gain;
};

/// The odds of one hand before its first throw, by seat, with seat 0 leading, unlimited purses and no raise.
ExactOdds exactOdds(const dice::Match& match, int seats);

} // namespace alfonsine::odds

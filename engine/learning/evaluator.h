#pragma once

#include "engine/learning/encoder.h"

namespace alfonsine::learning {

/// The chance that each side wins, and last that the game is drawn.
struct Chances {
    Outcomes of = {};

    static constexpr int draw = mostOutcomes - 1;
    static Chances ofResult(const Result& result);

    /// A draw is worth an equal share of a win.
    float worth(Side side, int sides) const { return of[side] + of[draw] / static_cast<float>(sides); }
    void add(const Chances& other, float weight) {
        for (int outcome = 0; outcome < mostOutcomes; ++outcome)
            of[outcome] += weight * other.of[outcome];
    }
};

/// Judges states of one game by its network, looking ahead over the throws as far as it is asked.
class Evaluator {
public:
    using State = tables::Tables::State;

    struct Candidate {
        tables::Play play;
        Chances chances;
        float worth = 0;
    };

    /// The rules and the network must outlive it.
    Evaluator(const tables::Tables& rules, const Network& network);

    const Encoder& encoder() const { return encoder_; }
    /// How many positions the network has judged.
    std::int64_t nodes() const { return nodes_; }

    /// `throws` is how many throws to look ahead, each answered by the play that looks best at a glance.
    Chances judge(State state, int throws);
    /// The best of the mover's plays at a glance.
    Candidate glance(const State& state);
    /// Every play, best first. The likeliest are looked at more deeply, for about `budget` positions.
    std::vector<Candidate> rank(const State& state, std::int64_t budget);
    /// The first of that ranking, with no time spent on a play that has no rival.
    tables::Play choose(const State& state, std::int64_t budget);
    /// How many throws ahead the last ranking looked for its best play.
    int depthOfBest() const { return depthOfBest_; }

private:
    void forEachPlay(const State& state, const auto& visit);
    Chances fromOutcomes(const Outcomes& outcomes, const Encoder::Places& places) const;
    std::vector<Candidate> rank(const State& state, std::int64_t budget, std::int64_t fewestToDeepen);
    Candidate deepen(const State& state, const tables::Play& play, int throws);

    const tables::Tables& rules_;
    const Network& network_;
    Encoder encoder_;
    std::vector<Chance> throws_;
    tables::Generator generator_;
    InputList on_;
    InputList off_;
    std::int64_t nodes_ = 0;
    int depthOfBest_ = 0;
};

} // namespace alfonsine::learning

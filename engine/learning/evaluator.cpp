#include "engine/learning/evaluator.h"

#include "engine/tables/judgement.h"

#include <algorithm>

namespace alfonsine::learning {

Chances Chances::ofResult(const Result& result) {
    Chances chances;
    chances.of[result.soleWinner() == nobody ? draw : result.soleWinner()] = 1;
    return chances;
}

Evaluator::Evaluator(const tables::Tables& rules, const Network& network)
    : rules_(rules), network_(network), encoder_(rules.description()), throws_(chancesOf(rules.description().dice)) {}

Chances Evaluator::fromOutcomes(const Outcomes& outcomes, const Encoder::Places& places) const {
    const int sides = rules_.description().sides();
    Chances chances;
    for (Side side = 0; side < sides; ++side)
        chances.of[side] = outcomes[places[side]];
    chances.of[Chances::draw] = outcomes[sides];
    return chances;
}

/// A glance overlooks dice that are about to be passed, and manera; `judge` sees both.
void Evaluator::forEachPlay(const State& state, const auto& visit) {
    const tables::Description& game = rules_.description();
    const Side mover = state.mover;
    const Side viewer = rules_.nextThrower(state);
    const int playing = sizeOf(state.company.playing);
    Row base;
    Row sums;
    Prospects prospects;
    if (encoder_.listsChanges()) {
        prospects = encoder_.listBase(state.position, encoder_.placesFor(state.position, viewer), on_);
        network_.sum(sums, on_, {}, base);
    }
    for (const tables::Play& play : generator_.plays(game, state.position, mover, state.unplayed)) {
        const tables::Position after = rules_.positionAfter(state.position, mover, play);
        Chances chances;
        if (wins(game, after, mover)) {
            chances.of[mover] = 1;
        } else {
            const Encoder::Places places = encoder_.placesFor(after, viewer);
            encoder_.listChanges(state.position, prospects, after, mover, play, places, on_, off_);
            network_.sum(base, on_, off_, sums);
            chances = fromOutcomes(network_.judge(sums), places);
        }
        ++nodes_;
        visit(Candidate{play, chances, chances.worth(mover, playing)});
    }
}

Evaluator::Candidate Evaluator::glance(const State& state) {
    Candidate best = {.play = {}, .chances = {}, .worth = -1};
    forEachPlay(state, [&](const Candidate& candidate) {
        if (candidate.worth > best.worth)
            best = candidate;
    });
    return best;
}

Chances Evaluator::judge(State state, int throws) {
    std::optional<Chances> glanced;
    while (state.moving) {
        const Candidate best = glance(state);
        rules_.applyPlay(state, best.play);
        glanced = best.chances;
    }
    if (state.company.result)
        return Chances::ofResult(*state.company.result);
    if (state.firstFinisher != nobody)
        return Chances::ofResult({bit(state.firstFinisher)});
    if (throws == 0 && glanced)
        return *glanced;
    if (throws == 0) {
        Row sums;
        const Encoder::Places places = encoder_.placesFor(state.position, state.thrower);
        encoder_.list(state.position, places, on_);
        network_.sum(sums, on_, {}, sums);
        ++nodes_;
        return fromOutcomes(network_.judge(sums), places);
    }
    const auto ways = static_cast<float>(waysOf(rules_.description().dice));
    Chances mean;
    for (const Chance& chance : throws_) {
        State next = state;
        rules_.apply(next, chance.dice, {});
        mean.add(judge(next, throws - 1), static_cast<float>(chance.weight) / ways);
    }
    return mean;
}

Evaluator::Candidate Evaluator::deepen(const State& state, const tables::Play& play, int throws) {
    State next = state;
    rules_.applyPlay(next, play);
    const Chances chances = judge(next, throws);
    return {play, chances, chances.worth(state.mover, sizeOf(state.company.playing))};
}

std::vector<Evaluator::Candidate> Evaluator::rank(const State& state, std::int64_t budget) {
    return rank(state, budget, 1);
}

tables::Play Evaluator::choose(const State& state, std::int64_t budget) {
    return rank(state, budget, 2).front().play;
}

std::vector<Evaluator::Candidate> Evaluator::rank(const State& state, std::int64_t budget,
                                                  std::int64_t fewestToDeepen) {
    /// At each depth: how many plays are looked at, and how far behind the best they may be.
    struct Filter {
        std::int64_t most;
        float margin;
    };
    constexpr std::array<Filter, 3> filters = {{{12, 0.2F}, {10, 0.06F}, {5, 0.015F}}};

    std::vector<Candidate> ranked;
    forEachPlay(state, [&](const Candidate& candidate) { ranked.push_back(candidate); });
    const auto sortFirst = [&](std::int64_t count) {
        std::stable_sort(ranked.begin(), ranked.begin() + count,
                         [](const Candidate& a, const Candidate& b) { return a.worth > b.worth; });
    };
    std::int64_t contenders = std::ssize(ranked);
    sortFirst(contenders);
    // A position that is encoded whole costs as much as several that are not.
    const std::int64_t limit = nodes_ + (encoder_.listsChanges() ? budget : budget / 4);
    std::int64_t expectedCost = 0;
    depthOfBest_ = 0;
    for (int throws = 0; throws < std::ssize(filters) && nodes_ + 2 * expectedCost <= limit; ++throws) {
        const float threshold = ranked[0].worth - filters[throws].margin;
        if (contenders < fewestToDeepen || ranked[fewestToDeepen - 1].worth < threshold)
            break;
        const std::int64_t before = nodes_;
        std::int64_t seen = 0;
        const auto affordable = [&] { return seen < 2 || nodes_ + (nodes_ - before) / seen <= limit; };
        for (; seen < std::min(contenders, filters[throws].most) && ranked[seen].worth >= threshold && affordable();
             ++seen)
            ranked[seen] = deepen(state, ranked[seen].play, throws);
        sortFirst(contenders = seen);
        depthOfBest_ = throws;
        // Deeper looks gain next to nothing in a pure race, or in a game that is as good as decided.
        const bool settled =
            std::abs(ranked[0].worth - 0.5F) > 0.48F || !canStillTouch(rules_.description(), state.position);
        // With three dice a second throw can take seconds, however few the plays have been so far.
        if (throws > 0 && (seen == 1 || settled || rules_.description().diceInATurn() > 2))
            break;
        // The next player is taken to have as many plays as this one.
        expectedCost = std::max((nodes_ - before) / seen, std::ssize(ranked)) * std::ssize(throws_);
    }
    return ranked;
}

} // namespace alfonsine::learning

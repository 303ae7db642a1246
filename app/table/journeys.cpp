#include "table/journeys.h"

namespace alfonsine {
namespace {

using art::Place;
using tables::Tables;

int pointOf(Place place, Side side) {
    if (place == art::handOf(side))
        return tables::hand;
    return art::isPoint(place) ? place : tables::off;
}

void offer(QList<Journey>& known, const Journey& journey) {
    if (!known.isEmpty() && known.first().moves.size() > journey.moves.size())
        known.clear();
    const auto outdoes = [&](const Journey& other) {
        return other.moves.size() < journey.moves.size() || other.hits == journey.hits;
    };
    if (std::ranges::none_of(known, outdoes))
        known << journey;
}

void explore(const Tables& rules, const Tables::State& state, Place from, const Journey& soFar,
             QMap<Place, QList<Journey>>& found) {
    const std::vector<tables::Step> steps = rules.legalSteps(state);
    // Smallest die first, so that bearing off does not waste a large one.
    for (auto step = steps.rbegin(); step != steps.rend(); ++step) {
        if (startOf(rules.description(), state.mover, *step) != from)
            continue;
        Journey journey = soFar;
        journey.moves << Move{step->from, step->die};
        const Place to = art::placeFor(state.mover, step->to);
        offer(found[to], journey);
        if (step->to == tables::off || !rules.description().hasChoices())
            continue;
        if (state.position.count(to) != 0 && state.position.owner(to) != state.mover)
            journey.hits << to;
        Tables::State next = state;
        rules.apply(next, journey.moves.last(), {});
        explore(rules, next, to, journey, found);
    }
}

/// Follows the dice in every order, and returns the first refusal on a way that would have ended at `to`.
Refusal firstObstacle(const Tables& rules, const Tables::State& state, const tables::Track& track, int step, int to,
                      const Throw& dice, Refusal soFar) {
    Refusal deeper = Refusal::None;
    for (const int die : dice) {
        Tables::State next = state;
        const Refusal refusal = soFar != Refusal::None ? soFar : rules.apply(next, Move{track.pointAt(step), die}, {});
        const int reached = track.destination(step, die);
        if (track.pointAt(reached) == to)
            return refusal;
        if (reached != tables::off && deeper == Refusal::None)
            deeper = firstObstacle(rules, next, track, reached, to, dice.without(die), refusal);
    }
    return deeper;
}

} // namespace

Place startOf(const tables::Description& game, Side side, tables::Step step) {
    const bool upperMan = game.movement == tables::Movement::Stacks && step.from == tables::hand;
    return art::placeFor(side, upperMan ? step.to : step.from);
}

QMap<Place, QList<Journey>> journeysFrom(const Tables& rules, const Tables::State& state, Place from) {
    QMap<Place, QList<Journey>> found;
    explore(rules, state, from, {}, found);
    return found;
}

Refusal obstacleBetween(const Tables& rules, const Tables::State& state, Place from, Place to) {
    const int point = pointOf(from, state.mover);
    if (point == tables::off || state.position.menAt(state.mover, point) == 0)
        return Refusal::NoManThere;
    if (state.unplayed.empty())
        return Refusal::NoSuchDie;
    Tables::State next = state;
    if (to == 0)
        return rules.apply(next, Move{point, state.unplayed.sorted()[0]}, {});
    const tables::Track track(rules.description(), state.position, state.mover);
    const Refusal refusal = firstObstacle(rules, state, track, track.stepOf(point), pointOf(to, state.mover),
                                          state.unplayed, Refusal::None);
    return refusal == Refusal::None ? Refusal::NoSuchDie : refusal;
}

} // namespace alfonsine

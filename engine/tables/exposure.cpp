#include "engine/tables/exposure.h"

namespace alfonsine::tables {
namespace {

/// Shows `visit` the weight of each throw and the points on which it can hit.
void forEachThrow(const Tables& rules, const Position& position, Side attacker, const auto& visit) {
    Generator generator;
    for (const Chance& chance : chancesOf(rules.description().dice)) {
        const Throw dice = rules.diceToPlay(chance.dice);
        if (rules.fails(position, attacker, dice))
            continue;
        Bits hit = 0;
        for (const Play& play : generator.plays(rules.description(), position, attacker, dice))
            for (const Step step : play)
                if (step.to != off && position.count(step.to) != 0 && position.owner(step.to) != attacker)
                    hit |= bit(step.to);
        visit(chance.weight, hit);
    }
}

} // namespace

std::array<int, mostPoints + 1> exposureTo(const Tables& rules, const Position& position, Side attacker) {
    std::array<int, mostPoints + 1> ways = {};
    forEachThrow(rules, position, attacker, [&](int weight, Bits hit) {
        for (const int point : Members(hit))
            ways[point] += weight;
    });
    return ways;
}

int shotsAt(const Tables& rules, const Position& position, Side attacker, Side victim) {
    Bits targets = 0;
    for (int point = 1; point <= mostPoints; ++point)
        targets |= position.menAt(victim, point) != 0 ? bit(point) : 0;
    int ways = 0;
    forEachThrow(rules, position, attacker, [&](int weight, Bits hit) { ways += (hit & targets) != 0 ? weight : 0; });
    return ways;
}

} // namespace alfonsine::tables

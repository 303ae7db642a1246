#include "engine/players/rules_of_thumb.h"

#include "engine/tables/judgement.h"

#include <algorithm>

namespace alfonsine {
namespace {

using tables::Description;
using tables::Position;
using tables::Track;

/// What the other sides can do to each point of the board.
struct Threats {
    /// A rough chance that a lone man there is hit before his side plays again.
    std::array<double, tables::mostPoints + 1> hit = {};
    /// The points that an enemy has yet to pass.
    Bits inTheWay = 0;
};

/// Roughly how often one die, and then two together, cover a distance.
double shotChance(Dice dice, int distance) {
    const double direct = distance <= dice.faces ? 0.9 * dice.count / dice.faces : 0;
    const int pairs = std::max(0, dice.faces - std::abs(distance - dice.faces - 1));
    return direct + 0.4 * dice.count * (dice.count - 1) * pairs / (dice.faces * dice.faces);
}

Threats threatsTo(const Description& game, const Position& position, Side side) {
    Threats threats;
    const bool circuit = game.movement == tables::Movement::Circuit;
    for (Side enemy = 0; enemy < game.sides(); ++enemy) {
        if (enemy == side || position.menOf(enemy) == 0)
            continue;
        const Track track(game, position, enemy);
        for (int step = circuit ? 1 : lowest(track.occupied()) + 1; step <= track.length(); ++step)
            threats.inTheWay |= bit(track.pointAt(step));
        for (const int from : Members(game.mayHit(enemy, side) ? track.occupied() : 0)) {
            // Men on the board must wait for those in hand.
            const double readiness = from == tables::hand ? 1 : 1.0 / (1 + position.menAt(enemy, tables::hand));
            for (int distance = 1; distance <= 2 * game.dice.faces; ++distance) {
                const int to = track.destination(from, distance);
                if (to == tables::off)
                    break;
                double& chance = threats.hit[track.pointAt(to)];
                chance += (1 - chance) * readiness * std::min(0.9, shotChance(game.dice, distance));
            }
        }
    }
    return threats;
}

/// The share of die values that a side could not play at once.
double blockedShare(const Description& game, const Position& position, Side side) {
    const Track track(game, position, side);
    int blocked = 0;
    for (int die = 1; die <= game.dice.faces; ++die)
        blocked += track.sources(die) == 0 ? 1 : 0;
    return 1.0 * blocked / game.dice.faces;
}

double fallaChance(const tables::Tables& rules, const Position& position, Side side) {
    static const std::vector<Chance> chances = chancesOf({});
    int failing = 0;
    for (const Chance& chance : chances)
        failing += rules.fails(position, side, chance.dice) ? chance.weight : 0;
    return 1.0 * failing / waysOf({});
}

double shapeOfMen(const Description& game, const Position& position, Side side) {
    const Threats threats = threatsTo(game, position, side);
    const int length = static_cast<int>(game.routes[side].size());
    const int closes = game.hitting == tables::Hitting::Nobody ? 1 : 2;
    double score = 0;
    int step = 0;
    int wall = 0;
    for (const int point : game.routes[side]) {
        const int men = position.menAt(side, point);
        const bool home = ++step > length - game.quarter;
        wall = men >= closes && has(threats.inTheWay, point) ? wall + 1 : 0;
        if (game.captures) {
            score -= men == 1 ? 90 * threats.hit[point] + 2 : 0;
            continue;
        }
        score += wall > 0 ? 1.5 + 1.2 * wall + (home ? 1.5 : 0) : 0;
        score -= men == 1 ? threats.hit[point] * (step + 8) : 0;
        // Men outside home hold up the bearing off; men piled deep in it waste pips and do no more work.
        score -= home ? 0.12 * men * (step - length + game.quarter) : 0.8 * men;
        score -= men > 3 && has(threats.inTheWay, point) ? 0.3 * (men - 3) : 0;
    }
    return score;
}

} // namespace

double judgeByRulesOfThumb(const tables::Tables& rules, const Position& position, Side side) {
    constexpr double won = 1e6;
    const Description& game = rules.description();
    if (wins(game, position, side))
        return won;
    const double throwPips = game.dice.count * (game.dice.faces + 1) / 2.0;
    const double blockedCost = throwPips * (game.unplayable == tables::Unplayable::Passed ? 3 : 1.5);
    double score = shapeOfMen(game, position, side);
    for (Side other = 0; other < game.sides(); ++other) {
        if (position.menOf(other) == 0)
            continue;
        if (game.captures) {
            score -= other == side ? 0 : 70.0 * position.menOf(other);
            continue;
        }
        const double burden = pipCount(game, position, other) + 3.0 * position.menAt(other, tables::hand) +
                              4.0 * position.menOf(other) + blockedCost * blockedShare(game, position, other);
        score += other == side ? -burden : burden / (game.sides() - 1);
    }
    if (game.unplayable == tables::Unplayable::Falla) {
        const double theirs = fallaChance(rules, position, 1 - side);
        score += 400 * (theirs - (1 - theirs) * fallaChance(rules, position, side));
    }
    return score;
}

} // namespace alfonsine

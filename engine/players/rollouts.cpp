#include "engine/players/rollouts.h"

#include "engine/core/dice_stream.h"

namespace alfonsine {

using astronomy::Escaques;

int greedyAdvance(const Escaques& rules, const Escaques::State& state) {
    int best = 1;
    int most = std::numeric_limits<int>::min();
    for (int spaces = state.thrown; spaces >= 1; --spaces) {
        if (const int gain = rules.gainOf(state, spaces); gain > most) {
            most = gain;
            best = spaces;
        }
    }
    return best;
}

std::array<double, astronomy::planetCount> rollOut(const Escaques& rules, const Escaques::State& state, int turns,
                                                   std::uint64_t seed) {
    // Farther off than this, the richest is as good a guess at the winner as any.
    constexpr int horizon = 14;
    std::array<double, astronomy::planetCount> shares = {};
    int games = 0;
    for (; turns > 0; ++games, --turns) {
        DiceStream dice(seed + static_cast<std::uint64_t>(games));
        Escaques::State game = state;
        for (; !game.company.result; --turns) {
            game.company.lastRound = game.company.lastRound || game.round >= state.round + horizon;
            rules.apply(game, game.thrown == 0 ? Action(dice.next(Escaques::die)) : Advance{greedyAdvance(rules, game)},
                        {});
        }
        const Bits winners = game.company.result->winners;
        for (const Side planet : Members(winners))
            shares[planet] += 1.0 / sizeOf(winners);
    }
    for (double& share : shares)
        share /= games;
    return shares;
}

} // namespace alfonsine

// How far luck caps Guirguiesca: what `master` wins from `random` and from `baseline`, and the most that anybody could
// who knew the rival's ways. Both are exact, by working back from the last hand.
#include "engine/players/player.h"

#include <cstdio>
#include <map>
#include <numeric>

namespace {

using namespace alfonsine;
using dice::Match;

/// How we and the rival play: at a level, or else by the best reply.
using Ways = std::array<std::optional<Level>, 2>;

/// Values a match at 1 - `par` for a win, -`par` for a loss and 0 for a draw.
class Solver {
public:
    Solver(const Game& game, Ways ways, Side us, double par)
        : rules_(*game.as<Match>()->rules), odds_(rules_), player_(game), ways_(ways), us_(us), par_(par) {}

    double beforeHand(int played, int purse, Side lead) {
        const int even = rules_.terms().purse;
        if (played == rules_.terms().hands || purse == 0 || purse == 2 * even)
            return purse == even ? 0 : (purse > even ? 1 - par_ : -par_);
        const auto [known, isNew] = values_.try_emplace({played, purse, lead}, 0.0);
        if (!isNew)
            return known->second;
        Match::State fresh = rules_.start(firstBits(2), lead);
        fresh.handsPlayed = played;
        fresh.counters[us_] = purse;
        fresh.counters[1 - us_] = 2 * even - purse;
        const Dice dice = rules_.hand().dice;
        for (const Chance& chance : chancesOf(dice)) {
            Match::State next = fresh;
            rules_.apply(next, chance.dice, {});
            const double value =
                next.handsPlayed > played ? beforeHand(played + 1, next.counters[us_], 1 - lead) : inHand(next);
            known->second += value * chance.weight / waysOf(dice);
        }
        return known->second;
    }

private:
    double inHand(const Match::State& state) {
        if (state.bargain == Match::Bargain::None)
            return afterBargain(state);
        const auto level = ways_[rules_.turn(state).who == us_ ? 0 : 1];
        std::vector<double> values;
        for (const Action& action : !level || level == Level::Random
                                        ? rules_.choices(state)
                                        : std::vector{player_.choose(rules_, state, *level)}) {
            Match::State next = state;
            rules_.apply(next, action, {});
            values.push_back(inHand(next));
        }
        return !level ? std::ranges::max(values)
                      : std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    }

    double afterBargain(const Match::State& state) {
        const std::vector<double> wins = odds_.ofHand(state, 2);
        const auto after = [&](int gain) {
            return beforeHand(state.handsPlayed + 1, state.counters[us_] + gain, 1 - state.company.lead);
        };
        return wins[us_] * after(rules_.payment(state.hand.value, state.counters[1 - us_])) +
               wins[1 - us_] * after(-rules_.payment(state.hand.value, state.counters[us_])) +
               (1 - wins[0] - wins[1]) * after(0);
    }

    const Match& rules_;
    odds::LiveOdds odds_;
    Player player_;
    Ways ways_;
    Side us_;
    double par_;
    std::map<std::array<int, 3>, double> values_;
};

/// A share of the decided matches is the par at which its player just breaks even.
double shareOf(const Game& game, Ways ways) {
    double low = 0;
    double high = 1;
    while (high - low > 1e-4) {
        const double par = (low + high) / 2;
        double value = 0;
        for (const Side us : {0, 1})
            value += Solver(game, ways, us, par).beforeHand(0, game.counters(us), 0);
        (value > 0 ? low : high) = par;
    }
    return high;
}

} // namespace

int main() {
    for (const char* reading : {"retold", "manuscript"}) {
        Setup setup = Setup::immediate("guirguiesca", {{"reading", reading}});
        setup.singleHand = false;
        for (const Level rival : {Level::Random, Level::Baseline})
            std::printf("reading=%s, against %s: master wins %.1f%%, and nobody could win over %.1f%%\n", reading,
                        toText(rival).c_str(), 100 * shareOf(Game(setup), {Level::Master, rival}),
                        100 * shareOf(Game(setup), {std::nullopt, rival}));
    }
}

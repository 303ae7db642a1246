// The player's opinions: how choices rank, and how the chances stand.
#include "engine/players/player.h"
#include "engine/players/rollouts.h"

#include <algorithm>

namespace alfonsine {
namespace {

using astronomy::Escaques;
using dice::Match;
using tables::Tables;

std::vector<Advice> bestFirst(std::vector<Advice> advice) {
    std::ranges::stable_sort(advice, std::greater(), &Advice::chance);
    return advice;
}

Game afterActions(Game game, const std::vector<Action>& actions) {
    for (const Action& action : actions)
        game.apply(action);
    return game;
}

} // namespace

const odds::LiveOdds& Player::oddsOf(const Match& rules) {
    return odds_ ? *odds_ : odds_.emplace(rules, true);
}

double Player::matchChance(const Match& rules, Match::State state, Side side) {
    if (state.bargain != Match::Bargain::None)
        rules.apply(state, advise(rules, state, 0).front().actions.front(), {});
    const auto outright = oddsOf(rules).ofMatch(state);
    return (1 + outright[side] - outright[1 - side]) / 2;
}

std::vector<Advice> Player::advise(const Game& game, std::int64_t effort) {
    return std::visit([&](const auto& play) { return advise(*play.rules, play.state, effort); }, game.board());
}

std::vector<Advice> Player::advise(const Tables& rules, const Tables::State& state, std::int64_t effort) {
    if (!evaluator_ || state.firstFinisher != nobody)
        return {{actionsOf(choose(rules, state, Level::Baseline)), state.firstFinisher == state.mover ? 1.0 : 0.0}};
    std::vector<Advice> advice;
    for (const auto& candidate : evaluator_->rank(state, effort))
        // A play that was looked at less deeply must not seem better than one ranked above it.
        advice.push_back(
            {actionsOf(candidate.play), std::min<double>(candidate.worth, advice.empty() ? 1 : advice.back().chance)});
    return advice;
}

std::vector<Advice> Player::advise(const Escaques& rules, const Escaques::State& state, std::int64_t effort) {
    // Every choice is tried on the same imagined dice, and the greedy one keeps its place unless it is beaten.
    const auto seed = static_cast<std::uint64_t>(whims_.below(1 << 15)) << 32;
    const Action greedy = Advance{greedyAdvance(rules, state)};
    std::vector<Advice> advice;
    for (const Action& action : Escaques::choices(state)) {
        Escaques::State next = state;
        rules.apply(next, action, {});
        const double chance = rollOut(rules, next, static_cast<int>(effort), seed)[state.mover];
        advice.insert(action == greedy ? advice.begin() : advice.end(), {{action}, chance});
    }
    return bestFirst(std::move(advice));
}

std::vector<Advice> Player::advise(const Match& rules, const Match::State& state, std::int64_t /*effort*/) {
    std::vector<Advice> advice;
    for (const Action& action : rules.choices(state)) {
        Match::State next = state;
        rules.apply(next, action, {});
        advice.push_back({{action}, matchChance(rules, next, rules.turn(state).who)});
    }
    return bestFirst(std::move(advice));
}

std::pair<double, Advice> Player::lossBy(const Game& before, const Game& after, std::int64_t effort) {
    const std::vector<Advice> advice = advise(before, effort);
    const auto made =
        std::ranges::find_if(advice, [&](const Advice& way) { return afterActions(before, way.actions) == after; });
    if (made == advice.end() || made == advice.begin())
        return {0, advice.front()};
    double chance = made->chance;
    if (const auto* play = after.as<Tables>(); play != nullptr && evaluator_) {
        const auto& chooser = before.as<Tables>()->state;
        chance = evaluator_->judge(play->state, evaluator_->depthOfBest())
                     .worth(chooser.mover, sizeOf(chooser.company.playing));
    }
    return {std::max(0.0, advice.front().chance - chance), advice.front()};
}

std::vector<double> Player::chances(const Game& game, std::int64_t effort) {
    std::vector<double> bySeat(game.seats(), 1.0 / game.seats());
    if (game.stage() != Game::Stage::Play)
        return bySeat;
    std::array<double, mostSeats> bySide = {};
    const Company& company = game.company();
    const auto share = [&](Bits sides) {
        for (const Side side : Members(sides))
            bySide[side] = 1.0 / sizeOf(sides);
    };
    const auto ofMatch = [&](const InPlay<Match>& play) {
        if (play.rules->isSuddenDeath()) {
            std::ranges::copy(oddsOf(*play.rules).ofHand(play.state, game.seats()), bySide.begin());
        } else {
            bySide[0] = matchChance(*play.rules, play.state, 0);
            bySide[1] = 1 - bySide[0];
        }
    };
    const auto ofTables = [&](const InPlay<Tables>& play) {
        // Without choices there is no network, and the game is short enough to imagine to its end.
        const int games = evaluator_ ? 1 : static_cast<int>(effort / 40 + 1);
        for (int imagined = 0; imagined < games; ++imagined) {
            Tables::State state = play.state;
            while (!evaluator_ && !state.company.result) {
                if (state.moving)
                    play.rules->applyPlay(state, choose(*play.rules, state, Level::Random));
                else
                    play.rules->apply(state, whims_.next(play.rules->description().dice), {});
            }
            const auto judged = evaluator_ ? evaluator_->judge(state, 0)
                                           : learning::Chances::ofResult(state.company.result.value_or(Result()));
            for (const Side side : Members(company.present))
                bySide[side] += judged.worth(side, sizeOf(company.present)) / static_cast<double>(games);
        }
    };
    const auto ofEscaques = [&](const InPlay<Escaques>& play) {
        std::ranges::copy(rollOut(*play.rules, play.state, static_cast<int>(effort), 0), bySide.begin());
    };
    if (company.result)
        share(company.result->winners != 0 ? company.result->winners : company.present);
    else
        std::visit(Visitor{ofMatch, ofTables, ofEscaques}, game.board());
    for (Seat seat = 0; seat < game.seats(); ++seat)
        bySeat[seat] = bySide[game.sideOf(seat)];
    return bySeat;
}

} // namespace alfonsine

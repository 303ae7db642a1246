#include "engine/players/player.h"

#include "engine/odds/solver.h"
#include "engine/players/rules_of_thumb.h"

namespace alfonsine {
namespace {

/// Calls `score` once a candidate, which `max_element` would not.
auto best(const auto& candidates, const auto& score) {
    auto chosen = candidates.front();
    double highest = -std::numeric_limits<double>::infinity();
    for (const auto& candidate : candidates) {
        if (const double value = score(candidate); value > highest) {
            highest = value;
            chosen = candidate;
        }
    }
    return chosen;
}

} // namespace

std::vector<Action> actionsOf(const tables::Play& play) {
    std::vector<Action> actions;
    for (const tables::Step step : play)
        actions.emplace_back(Move{step.from, step.die});
    actions.emplace_back(EndTurn{});
    return actions;
}

std::vector<Action> Player::decide(const Game& game, Level level) {
    return std::visit([&](const auto& play) { return actionsOf(choose(*play.rules, play.state, level)); },
                      game.board());
}

tables::Play Player::choose(const tables::Tables& rules, const tables::Tables::State& state, Level level) {
    const auto plays = generator_.plays(rules.description(), state.position, state.mover, state.unplayed);
    if (level == Level::Random || plays.size() == 1)
        return plays[whims_.below(static_cast<int>(plays.size()))];
    return best(plays, [&](const tables::Play& play) {
        return judgeByRulesOfThumb(rules, rules.positionAfter(state.position, state.mover, play), state.mover);
    });
}

Action Player::choose(const astronomy::Escaques& rules, const astronomy::Escaques::State& state, Level level) {
    if (level == Level::Random)
        return Advance{1 + whims_.below(state.thrown)};
    return best(astronomy::Escaques::choices(state),
                [&](const Action& action) { return rules.gainOf(state, std::get<Advance>(action).spaces); });
}

Action Player::choose(const dice::Match& rules, const dice::Match::State& state, Level level) {
    const std::vector<Action> choices = rules.choices(state);
    if (level == Level::Random)
        return choices[whims_.below(static_cast<int>(choices.size()))];
    const odds::HandGraph graph(rules.hand());
    const double edgeOfLead = odds::Prospects<double>(graph).edgeOfLead(graph.nodeOf(state.hand));
    if (state.bargain == dice::Match::Bargain::Answering)
        return AnswerRaise{edgeOfLead > 0};
    // Stake the share of the purse that equals the edge, as Kelly would.
    const int most = rules.greatestRaise(state);
    return Raise{std::clamp(static_cast<int>(-edgeOfLead * most + 0.5), 0, most)};
}

bool Player::isForced(const Game& game) {
    const auto* play = game.as<tables::Tables>();
    if (play == nullptr)
        return game.choices().size() == 1;
    const auto& state = play->state;
    return generator_.plays(play->rules->description(), state.position, state.mover, state.unplayed).size() == 1;
}

} // namespace alfonsine

#include "engine/players/player.h"

#include "engine/players/rollouts.h"
#include "engine/players/rules_of_thumb.h"

namespace alfonsine {

using astronomy::Escaques;
using dice::Match;
using tables::Tables;

namespace {

/// Unlike `std::ranges::max`, it scores each item only once, so a score may be costly or random.
auto highest(const auto& items, const auto& score) {
    auto best = items.front();
    double most = -std::numeric_limits<double>::infinity();
    for (const auto& item : items) {
        if (const double value = score(item); value > most) {
            most = value;
            best = item;
        }
    }
    return best;
}

} // namespace

std::vector<Action> actionsOf(const tables::Play& play) {
    std::vector<Action> actions;
    for (const tables::Step step : play)
        actions.emplace_back(Move{step.from, step.die});
    actions.emplace_back(EndTurn{});
    return actions;
}

Player::Player(const Game& game, const learning::Network* network, std::uint64_t seed)
    : board_(game.board()), whims_(seed) {
    if (const auto* play = game.as<Tables>(); play != nullptr && network != nullptr)
        evaluator_.emplace(*play->rules, *network);
}

std::vector<Action> Player::decide(const Game& game, Level level) {
    return std::visit([&](const auto& play) { return actionsOf(choose(*play.rules, play.state, level)); },
                      game.board());
}

bool Player::isForced(const Game& game) {
    const auto* play = game.as<Tables>();
    if (play == nullptr)
        return game.choices().size() == 1;
    const auto& state = play->state;
    return generator_.plays(play->rules->description(), state.position, state.mover, state.unplayed).size() == 1;
}

tables::Play Player::choose(const Tables& rules, const Tables::State& state, Level level) {
    // Once somebody has finished, the winner is known and the network has nothing to say.
    if (level >= Level::Adept && rules.description().hasChoices() && state.firstFinisher == nobody)
        return chooseByNetwork(rules, state, level);
    const auto plays = generator_.plays(rules.description(), state.position, state.mover, state.unplayed);
    const auto any = [&] { return plays[whims_.below(static_cast<int>(plays.size()))]; };
    if (level == Level::Random || plays.size() == 1)
        return any();
    const auto score = [&](const tables::Play& play) {
        return judgeByRulesOfThumb(rules, rules.positionAfter(state.position, state.mover, play), state.mover);
    };
    return level == Level::Novice ? highest(std::array{any(), any(), any()}, score) : highest(plays, score);
}

tables::Play Player::chooseByNetwork(const Tables& rules, const Tables::State& state, Level level) {
    if (!evaluator_)
        throw std::invalid_argument("the trained levels need the game's network");
    // With three dice a second throw ahead is out of reach, and the first few plays hold most of what one can show.
    if (level == Level::Master)
        return evaluator_->choose(state, fullEffort / (rules.description().diceInATurn() > 2 ? 4 : 1));
    // Misjudges by up to ten points of winning chance in an even game.
    const auto misjudged = [&](const learning::Evaluator::Candidate& candidate) {
        return candidate.worth + 4e-4 * whims_.below(1000) * candidate.worth * (1 - candidate.worth);
    };
    return highest(evaluator_->rank(state, 0), misjudged).play;
}

Action Player::choose(const Escaques& rules, const Escaques::State& state, Level level) {
    const int any = 1 + whims_.below(state.thrown);
    switch (level) {
    case Level::Random: return Advance{any};
    case Level::Novice:
        return Advance{rules.gainOf(state, any) > rules.gainOf(state, state.thrown) ? any : state.thrown};
    case Level::Baseline: return Advance{greedyAdvance(rules, state)};
    default: return advise(rules, state, level == Level::Master ? fullEffort : fullEffort / 20).front().actions.front();
    }
}

Action Player::choose(const Match& rules, const Match::State& state, Level level) {
    const std::vector<Action> choices = rules.choices(state);
    const int count = static_cast<int>(choices.size());
    if (level == Level::Master)
        return advise(rules, state, fullEffort).front().actions.front();
    if (level == Level::Random)
        return choices[whims_.below(count)];
    // A novice takes every dare, and raises a little for the fun of it.
    if (level == Level::Novice)
        return state.bargain == Match::Bargain::Answering ? choices[0] : choices[whims_.below(std::min(count, 4))];
    const auto hand = oddsOf(rules).ofHand(state.hand);
    const double edge = hand[dice::opponent] - hand[dice::lead];
    if (state.bargain == Match::Bargain::Answering)
        return AnswerRaise{edge < 0};
    // The baseline stakes the share of the purse that equals its edge, as Kelly would; an adept is bolder.
    const double share = edge * (level == Level::Adept ? 2 : 1);
    return choices[std::clamp(static_cast<int>(share * count), 0, count - 1)];
}

} // namespace alfonsine

#include "engine/learning/trainer.h"

#include "engine/core/dice_stream.h"
#include "engine/learning/evaluator.h"

#include <cmath>

namespace alfonsine::learning {
namespace {

constexpr int batchGames = 50;
constexpr float lambda = 0.6F;
constexpr float firstRate = 0.012F;
constexpr float lastRate = 0.0003F;
/// A game that drags on is cut off here and judged as it stands.
constexpr size_t mostThrows = 1000;

struct Lesson {
    InputList inputs;
    Outcomes target;
};

tables::Description descriptionOf(const Listing& game, const Options& options) {
    return std::get<tables::Description>(game.recipe(completed(options, game.options)));
}

Options drawOptions(const Listing& game, DiceStream& stream) {
    Options options;
    for (const OptionSpec& spec : game.options)
        if (stream.below(5) < (spec.range ? 2 : 4))
            options[spec.name] = spec.values[stream.below(static_cast<int>(spec.values.size()))];
    // Only the first to finish wins, so there is nothing to learn after that.
    options.erase("finish");
    return options;
}

Bits drawSides(const Listing& game, DiceStream& stream) {
    Bits sides = firstBits(game.mostSeats);
    const int seats = game.fewestSeats + stream.below(game.mostSeats - game.fewestSeats + 1);
    while (sizeOf(sides) > seats)
        sides &= ~bit(stream.below(game.mostSeats));
    return sides;
}

void playOneGame(const tables::Tables& rules, Evaluator& evaluator, Bits sides, DiceStream& stream,
                 std::vector<Lesson>& lessons) {
    const tables::Description& game = rules.description();
    std::vector<tables::Tables::State> states;
    auto state = rules.start(sides, stream.below(game.sides()));
    while (!state.company.result && states.size() < mostThrows) {
        states.push_back(state);
        rules.apply(state, stream.next(game.dice), {});
        while (state.moving)
            rules.applyPlay(state, evaluator.glance(state).play);
    }
    Chances target = evaluator.judge(state, 0);
    for (auto seen = states.rbegin(); seen != states.rend(); ++seen) {
        Lesson& lesson = lessons.emplace_back();
        const Encoder::Places places = evaluator.encoder().placesFor(seen->position, seen->thrower);
        evaluator.encoder().list(seen->position, places, lesson.inputs);
        for (Side side = 0; side < game.sides(); ++side)
            lesson.target[places[side]] = target.of[side];
        lesson.target[game.sides()] = target.of[Chances::draw];
        Chances blend;
        blend.add(target, lambda);
        blend.add(evaluator.judge(*seen, 0), 1 - lambda);
        target = blend;
    }
}

/// The more seldom an input is on, the longer the strides that its weights can take.
std::vector<float> stridesFor(const std::vector<Lesson>& lessons, size_t inputs) {
    std::vector<float> strides(inputs);
    for (const Lesson& lesson : lessons)
        for (const std::uint16_t input : lesson.inputs)
            ++strides[input];
    for (float& uses : strides)
        uses = 5 / std::sqrt(0.01F + uses / static_cast<float>(lessons.size()));
    return strides;
}

} // namespace

bool isLearned(const Listing& game) {
    const Recipe recipe = game.recipe(completed({}, game.options));
    const auto* description = std::get_if<tables::Description>(&recipe);
    return description != nullptr && description->hasChoices();
}

Network untrainedNetwork(const Listing& game, std::uint64_t seed) {
    const Encoder encoder(descriptionOf(game, {}));
    return Network::random(encoder.inputCount(), encoder.outcomeCount(), seed);
}

bool fits(const Network& network, const Listing& game) {
    const Encoder encoder(descriptionOf(game, {}));
    return std::ssize(network.first) == encoder.inputCount() && network.head.outcomes == encoder.outcomeCount();
}

void trainBatch(Network& network, const Listing& game, std::uint64_t seed, int totalGames) {
    const int trained = network.head.gamesTrained;
    DiceStream stream(seed + static_cast<std::uint64_t>(trained) * 0x9e3779b97f4a7c15);
    std::vector<Lesson> lessons;
    constexpr int gamesPerOptions = 5;
    for (int played = 0; played < batchGames; played += gamesPerOptions) {
        const tables::Tables rules(descriptionOf(game, drawOptions(game, stream)));
        Evaluator evaluator(rules, network);
        for (int repeat = 0; repeat < gamesPerOptions; ++repeat)
            playOneGame(rules, evaluator, drawSides(game, stream), stream, lessons);
    }
    const float done = std::min(1.0F, static_cast<float>(trained) / static_cast<float>(totalGames));
    const float rate = firstRate * std::pow(lastRate / firstRate, done);
    const std::vector<float> strides = stridesFor(lessons, network.first.size());
    // In shuffled order, because the positions of one game are too alike.
    for (auto left = static_cast<int>(lessons.size()); left > 0; --left) {
        std::swap(lessons[left - 1], lessons[stream.below(left)]);
        network.learn(lessons[left - 1].inputs, lessons[left - 1].target, rate, strides);
    }
    network.head.gamesTrained += batchGames;
}

} // namespace alfonsine::learning

#include "support.h"

#include "engine/core/dice_stream.h"
#include "engine/core/tokens.h"
#include "engine/tables/position_text.h"

#include <fstream>
#include <sstream>

namespace alfonsine::test {
namespace {

Action actionOf(std::string_view written) {
    const std::string text(written.substr(written.find_first_not_of(' ')));
    return parseAction(std::isdigit(text[0]) != 0 ? "throw " + text : text).value();
}

} // namespace

Setup setupOf(std::string_view game, std::optional<int> seats) {
    const auto parts = words(game);
    return Setup::immediate(std::string(parts[0]), parseOptions({parts.begin() + 1, parts.end()}), seats);
}

Game startOf(std::string_view game, std::optional<int> seats) {
    return Game(setupOf(game, seats));
}

Game matchOf(std::string_view game, int seats) {
    Setup setup = setupOf(game, seats);
    setup.singleHand = false;
    return Game(setup);
}

Game positionOf(std::string_view game, const std::string& position, Seat mover) {
    Setup setup = setupOf(game);
    setup.position = position;
    setup.lead = mover;
    return Game(setup);
}

std::vector<Setup> everyVariant(const Listing& listing) {
    std::vector<Options> combinations = {{}};
    std::vector<Options> ends;
    for (const OptionSpec& spec : listing.options) {
        if (const auto& range = spec.range) {
            ends.push_back({{spec.name, std::to_string(range->least)}});
            ends.push_back({{spec.name, std::to_string(std::min(range->most, 100))}});
            continue;
        }
        for (Options options : std::exchange(combinations, {})) {
            for (const std::string& value : spec.values) {
                options[spec.name] = value;
                combinations.push_back(options);
            }
        }
    }
    std::vector<Setup> variants;
    for (const Options& options : combinations)
        for (const int seats :
             std::set{listing.fewestSeats, std::min(listing.fewestSeats + 1, listing.mostSeats), listing.mostSeats})
            variants.push_back({listing.id, options, seats});
    for (const Options& options : ends)
        variants.push_back({listing.id, options, listing.usualSeats()});
    return variants;
}

std::string nameOf(const Setup& setup) {
    std::string name = setup.game + " for " + std::to_string(setup.seats);
    for (const auto& option : setup.options)
        name += ' ' + option.first + '=' + option.second;
    return name;
}

std::vector<std::string> gameIds(const std::function<bool(const Listing&)>& wanted) {
    std::vector<std::string> ids;
    for (const Listing& listing : catalogue())
        if (!wanted || wanted(listing))
            ids.push_back(listing.id);
    return ids;
}

std::string testName(const testing::TestParamInfo<std::string>& game) {
    std::string name = game.param;
    std::ranges::replace(name, '-', '_');
    return name;
}

std::vector<Event> play(Game& game, std::string_view actions) {
    std::vector<Event> events;
    for (const auto action : split(actions, ","))
        EXPECT_EQ(game.apply(actionOf(action), Events(events)), Refusal::None) << action << " in: " << actions;
    return events;
}

Refusal attempt(Game game, std::string_view action) {
    return game.apply(actionOf(action));
}

bool happened(const std::vector<Event>& events, Event::Kind kind) {
    return std::ranges::count(events, kind, &Event::kind) != 0;
}

void playAtRandom(Playthrough& game, size_t most) {
    DiceStream whims(hashSeed(game.record().seed.value()) + game.cursor());
    while (!game.game().result() && game.cursor() < most) {
        const std::vector<Action> choices = game.game().turn().kind == Turn::Kind::Throw
                                                ? std::vector<Action>{game.nextThrow()}
                                                : game.game().choices();
        ASSERT_FALSE(choices.empty());
        ASSERT_EQ(game.act(choices[whims.below(static_cast<int>(choices.size()))]), Refusal::None);
    }
}

std::string positionIn(const Game& game) {
    const auto& play = *game.as<tables::Tables>();
    return toText(play.state.position, play.rules->description().sides());
}

std::vector<int> pursesIn(const Game& game) {
    std::vector<int> purses(game.seats());
    for (Seat seat = 0; seat < game.seats(); ++seat)
        purses[seat] = game.counters(seat);
    return purses;
}

std::set<std::string> playsOf(const Game& game, std::string_view dice) {
    const tables::Tables& rules = *game.as<tables::Tables>()->rules;
    const auto& state = game.as<tables::Tables>()->state;
    std::set<std::string> positions;
    tables::Generator generator;
    for (const tables::Play& way :
         generator.plays(rules.description(), state.position, state.mover, rules.diceToPlay(parseThrow(dice)))) {
        const auto reached = toText(rules.positionAfter(state.position, state.mover, way), rules.description().sides());
        EXPECT_TRUE(positions.insert(reached).second) << "listed twice: " << reached;
    }
    return positions;
}

std::string contentOf(const std::string& pathInSource) {
    std::ostringstream content;
    content << std::ifstream(ALFONSINE_SOURCE "/" + pathInSource, std::ios::binary).rdbuf();
    return content.str();
}

const learning::Network* networkOf(const Listing& listing) {
    static std::map<std::string, std::optional<learning::Network>> loaded;
    auto& network = loaded[listing.id];
    if (!network)
        network = learning::Network::fromBytes(contentOf("assets/networks/" + listing.id + ".net"));
    return network ? &*network : nullptr;
}

} // namespace alfonsine::test

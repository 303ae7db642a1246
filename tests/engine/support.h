#pragma once

#include "engine/catalogue/game.h"
#include "engine/core/bad_input.h"
#include "engine/learning/network.h"
#include "engine/record/playthrough.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <set>

namespace alfonsine::test {

/// A game written as its id and options, such as "azar reading=manuscript", with no lot and no batalla.
Setup setupOf(std::string_view game, std::optional<int> seats = std::nullopt);
Game startOf(std::string_view game, std::optional<int> seats = std::nullopt);
/// A dice game as a match, with purses.
Game matchOf(std::string_view game, int seats = 2);
Game positionOf(std::string_view game, const std::string& position, Seat mover = 0);

/// Every game under every combination of its named options, and with the fewest, the usual and the most seats.
/// Of a range, the ends are taken one at a time.
std::vector<Setup> everyVariant(const Listing& listing);
std::string nameOf(const Setup& setup);
std::vector<std::string> gameIds(const std::function<bool(const Listing&)>& wanted = {});
std::string testName(const testing::TestParamInfo<std::string>& game);

/// Takes actions written as "6-5, move 1 by 6, end turn", failing the test if one is refused. Returns their events.
std::vector<Event> play(Game& game, std::string_view actions);
Refusal attempt(Game game, std::string_view action);
bool happened(const std::vector<Event>& events, Event::Kind kind);

/// Plays on at random, one step at a time, until the game ends or `most` actions have been taken.
void playAtRandom(Playthrough& game, size_t most = 20'000);

std::string positionIn(const Game& game);
std::vector<int> pursesIn(const Game& game);
/// The positions that the whole plays of a throw reach.
std::set<std::string> playsOf(const Game& game, std::string_view dice);

std::string contentOf(const std::string& pathInSource);
const learning::Network* networkOf(const Listing& listing);

std::optional<BadInput::Cause> causeOf(const auto& job) {
    try {
        job();
    } catch (const BadInput& problem) {
        return problem.cause();
    }
    return std::nullopt;
}

} // namespace alfonsine::test

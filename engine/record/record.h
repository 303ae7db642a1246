#pragma once

#include "engine/catalogue/setup.h"
#include "engine/core/action.h"
#include "engine/players/level.h"

namespace alfonsine {

struct Participant {
    /// Empty until the seat is given one.
    std::string name;
    /// The computer's level; none for a person.
    std::optional<Level> computer = std::nullopt;
    bool operator==(const Participant&) const = default;
};

/// A game as it is saved: how it began and everything done since.
struct Record {
    std::string id;
    Setup setup;
    std::vector<Participant> seats = {};
    /// None if the throws are typed in from real dice.
    std::optional<std::string> seed = std::nullopt;
    std::vector<Action> actions = {};
    /// The actions from here on have been undone.
    size_t cursor = 0;
    bool operator==(const Record&) const = default;
};

/// What a saved file may hold.
namespace limits {
constexpr size_t fileBytes = size_t{16} << 20;
constexpr int nesting = 8;
constexpr int objects = 5000;
constexpr size_t actions = 200'000;

constexpr size_t textBytes = 1000;
} // namespace limits

/// Where the choice that is in hand at `cursor` began, before any of its moves.
inline size_t startOfChoice(const std::vector<Action>& actions, size_t cursor) {
    while (cursor > 0 && std::holds_alternative<Move>(actions[cursor - 1]))
        --cursor;
    return cursor;
}

} // namespace alfonsine

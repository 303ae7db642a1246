#pragma once

#include "engine/core/seats.h"
#include "engine/core/throw.h"

#include <optional>
#include <variant>

namespace alfonsine {

/// Plays one die with one man. `from` is a point of the board, or `tables::hand`.
struct Move {
    int from = 0;
    int die = 0;
    bool operator==(const Move&) const = default;
};

/// Confirms the moves of a turn, which until then can be taken back.
struct EndTurn {
    bool operator==(const EndTurn&) const = default;
};

/// Moves a planet, where its player may move less than the throw.
struct Advance {
    int spaces = 0;
    bool operator==(const Advance&) const = default;
};

/// Raises the value of a hand; by 0 to leave it.
struct Raise {
    int units = 0;
    bool operator==(const Raise&) const = default;
};

struct AnswerRaise {
    bool accept = false;
    bool operator==(const AnswerRaise&) const = default;
};

/// Leaves the game, on anybody's turn. With two players it is resigning.
struct Withdraw {
    int who = 0;
    bool operator==(const Withdraw&) const = default;
};

/// The table agrees to finish after this round, or this hand.
struct LastRound {
    bool operator==(const LastRound&) const = default;
};

using Action = std::variant<Throw, Move, EndTurn, Advance, Raise, AnswerRaise, Withdraw, LastRound>;

/// Why an action may not be taken.
enum class Refusal {
    None,
    GameOver,
    NotNow,
    WrongDice,
    NotPlaying,
    BeyondThrow,
    BeyondPurse,
    NoSuchDie,
    NoManThere,
    MustEnterFirst,
    MustBringDownFirst,
    AlreadyDown,
    MenStayPut,
    OwnNumberOnly,
    PointClosed,
    LoneManCloses,
    SingleFile,
    NotAllHome,
    NotRearmost,
    MoreDiceCanBePlayed,
    GreaterTotalCanBePlayed,
    DiceLeftToPlay,
    RecordFull,
};

/// As records write it: "throw 6-5", "move 13 by 6", "end turn".
std::string toText(const Action& action);
std::optional<Action> parseAction(std::string_view text);

/// Gathers lambdas into one visitor.
template <class... Cases>
struct Visitor : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Visitor(Cases...) -> Visitor<Cases...>;

} // namespace alfonsine

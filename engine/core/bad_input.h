#pragma once

#include "engine/core/action.h"

#include <exception>
#include <string>
#include <vector>

namespace alfonsine {

/// Input that cannot be used. It holds the cause and its particulars; the program puts them into words.
class BadInput : public std::exception {
public:
    /// The comment on each cause lists its particulars.
    enum class Cause {
        UnknownGame,      // id
        UnknownOption,    // name, the game's options
        RepeatedOption,   // name
        BadOptionValue,   // name, value, the valid values
        OptionOutOfRange, // name, value, least, most
        BadSeatCount,     // count, least, most
        BadSides,
        AbsentSeat,    // seat
        BadThrowText,  // text
        BadActionText, // text, number
        NoPositions,
        BadPositionText, // group
        WrongSideCount,  // found, wanted
        TooManyMen,      // seat, most
        SharedPoint,     // point
        RepeatedPoint,   // seat, point
        OffRoute,        // seat, point
        NoHand,
        FinishedPosition,
        TooLarge, // most megabytes
        NotJson,  // byte
        Truncated,
        Foreign,
        NewerVersion,    // found, known
        BadField,        // name
        TooManyActions,  // most
        IllegalAction,   // text, number; and a refusal
        ForgedThrow,     // text, number
        BadEntrantCount, // count, least, most
        NotForTwo,
    };

    explicit BadInput(Cause cause, std::vector<std::string> particulars = {}, Refusal refusal = Refusal::None)
        : cause_(cause), particulars_(std::move(particulars)), refusal_(refusal) {}

    const char* what() const noexcept override { return "alfonsine::BadInput"; }
    Cause cause() const { return cause_; }
    const std::vector<std::string>& particulars() const { return particulars_; }
    Refusal refusal() const { return refusal_; }

private:
    Cause cause_;
    std::vector<std::string> particulars_;
    Refusal refusal_;
};

} // namespace alfonsine

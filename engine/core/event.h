#pragma once

#include "engine/core/seats.h"
#include "engine/core/throw.h"

#include <vector>

namespace alfonsine {

enum class Reason : std::uint8_t {
    None,
    // Dice
    Azar,
    Reazar,
    Triga,
    OneAsTwo,
    PairAndAce,
    HigherTotal,
    LowerTotal,
    EqualTotals,
    Point,
    Encuentro,
    OpponentsPoint,
    GivenPoint,
    FirstPoint,
    NotAPoint,
    NoPair,
    Missed,
    LastIn,
    // Aspects
    Sextile,
    Trine,
    Square,
    Opposition,
    Conjunction,
    // Payments in tables
    Capture,
    Finish,
    // Endings
    HandsPlayed,
    EmptyPurse,
    RoundsPlayed,
    Agreed,
    LastLeft,
    OthersWithdrew,
    AllBorneOff,
    AllDoubled,
    Falla,
    Barata,
    Manera,
};

/// Something that an action brought about. The comment on each kind says what its fields hold.
struct Event {
    enum class Kind : std::uint8_t {
        Threw,       // who, dice
        PlanetDrawn, // who, amount: the planet
        PlanetTaken, // who, amount: the planet, other: its holder
        BatallaTied,
        Leads, // who

        HandBegan,     // amount: its number, who: the lead
        PointGiven,    // who: its owner, other: the thrower, amount
        PointTaken,    // who, amount
        PointReplaced, // who: its owner, amount, from: the old point
        Undecided,     // who, amount: the total, reason
        ExtraThrow,    // who, amount: the total
        HandRestarted, // who, amount: the total
        ValueRose,     // amount: the new value
        PairKept,      // who, amount: the pips of each
        Scored,        // who, amount
        Raised,        // who, amount: the units, which may be 0
        RaiseAccepted, // who
        RaiseRefused,  // who
        Succeeded,     // who, reason
        StillIn,       // amount: how many throw the next round
        HandWon,       // who, other: the thrower, amount: the total, reason
        HandDrawn,     // other: the thrower, amount: the total, reason
        StakesTaken,   // who, amount

        PlanetMoved,  // who, from, to, amount: the spaces
        StayedInSign, // who, to: the sign
        NoAspects,    // who, to: the sign
        RoundBegan,   // amount

        Moved,       // who, from, to, amount: the die
        BroughtDown, // who, to, amount: the die
        Hit,         // who, other: the owner, to
        Captured,    // who, other: the owner, to
        Unplayable,  // who, dice
        DicePassed,  // who, other: the receiver, dice
        ThrowsAgain, // who
        Finished,    // who

        Paid,     // who: the payer, other: the payee, amount, from: the amount owed, to: the mover's sign, reason
        Out,      // who, reason
        Withdrew, // who
        LastRoundAgreed,
        GameOver, // who: the sole winner or nobody, reason
    };

    Kind kind = Kind::Threw;
    int who = nobody;
    int other = nobody;
    int amount = 0;
    int from = 0;
    int to = 0;
    Reason reason = Reason::None;
    Throw dice = {};
    bool operator==(const Event&) const = default;
};

/// Where rules report events. The default one drops them, for the hot loops.
class Events {
public:
    Events() = default;
    explicit Events(std::vector<Event>& list) : list_(&list) {}

    void operator()(const Event& event) const {
        if (list_ != nullptr) [[unlikely]]
            list_->push_back(event);
    }

    /// Runs `step` and passes each player that its events name through `rename`.
    void renaming(const auto& rename, const auto& step) const {
        const size_t first = list_ != nullptr ? list_->size() : 0;
        step();
        for (size_t index = first; list_ != nullptr && index < list_->size(); ++index)
            for (int* player : {&(*list_)[index].who, &(*list_)[index].other})
                if (*player != nobody)
                    *player = rename(*player);
    }

private:
    std::vector<Event>* list_ = nullptr;
};

} // namespace alfonsine

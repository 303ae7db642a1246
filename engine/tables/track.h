#pragma once

#include "engine/core/action.h"
#include "engine/tables/description.h"

namespace alfonsine::tables {

/// One die played, in points of the board.
struct Step {
    std::uint8_t from = 0;
    std::uint8_t to = 0;
    std::uint8_t die = 0;
    bool operator==(const Step&) const = default;
};

/// How much of a throw a play uses. More dice always outrank a greater total.
constexpr int worthOfDie(int die) {
    return 32 + die;
}

constexpr int worthOfDice(const Throw& dice) {
    return dice.size() * worthOfDie(0) + dice.total();
}

/// The board as one side sees it while it plays: its route laid out straight, as sets of steps, with the hand as
/// step 0. Every rule about where one man may go with one die is here, and only here.
class Track {
public:
    Track(const Description& game, const Position& position, Side side);

    /// The steps from which `die` can be played.
    Bits sources(int die) const {
        if (game_->movement == Movement::Circuit)
            return occupied_ & (open_ | open_ << length_) >> die;
        if (game_->movement == Movement::Stacks)
            return has(occupied_, hand) ? Bits{men_[die] == 1 ? 1U : 0U} : occupied_ & bit(die);
        if (has(occupied_, hand))
            return (open_ & ~(occupied_ & entryFile_)) >> die & 1;
        if (game_->movement == Movement::EnterOnly)
            return 0;
        Bits steps = occupied_ & (open_ & ~(occupied_ & file_)) >> die;
        if (allHome())
            steps |= occupied_ & bit(std::max(length_ + 1 - die, lowest(occupied_ | bit(off))));
        return steps;
    }

    int destination(int from, int die) const {
        const int to = from + die;
        if (game_->movement == Movement::Stacks && from != hand)
            return off;
        if (to <= length_)
            return to;
        return game_->movement == Movement::Circuit ? to - length_ : off;
    }

    bool hitsOn(int step) const { return has(blots_, step); }

    /// Moves a man and returns what `takeBack` needs.
    Bits make(int from, int to) {
        const Bits blots = blots_;
        occupied_ &= ~(Bits{--men_[from] == 0 ? 1U : 0U} << from);
        ++men_[to];
        occupied_ |= bit(to) & ~bit(off);
        blots_ &= ~bit(to);
        return blots;
    }

    void takeBack(int from, int to, Bits blots) {
        make(to, from);
        blots_ = blots;
    }

    /// Whether the last man has been borne off or captured, which ends a play at once.
    bool finished() const { return occupied_ == 0 || (blots_ == 0 && onlyBlotsToCapture_); }
    /// The worth of the most that can be played of `dice`.
    int bestWorth(const Throw& dice);
    bool canPlayAnyDie() const;
    bool canPlayAnyOf(const Throw& dice) const;
    /// Why `die` cannot be played from `from`, leaving aside the duty to play as much as possible.
    Refusal obstacle(int from, int die) const;

    int length() const { return length_; }
    Bits occupied() const { return occupied_; }
    int pointAt(int step) const { return points_[step]; }
    /// The step of a point or of the hand; `off` if it is not on the track.
    int stepOf(int point) const;
    Step stepFor(int from, int die) const {
        return {points_[from], points_[destination(from, die)], static_cast<std::uint8_t>(die)};
    }

private:
    bool allHome() const { return (occupied_ & outsideHome_) == 0; }

    const Description* game_;
    int length_ = 0;
    Bits occupied_ = 0;
    Bits open_ = 0;
    Bits blots_ = 0;
    Bits loneMen_ = 0;
    Bits outsideHome_ = 0;
    Bits file_ = 0;
    Bits entryFile_ = 0;
    bool onlyBlotsToCapture_ = false;
    std::array<std::uint8_t, off + 1> men_ = {};
    std::array<std::uint8_t, off + 1> points_ = {};
};

} // namespace alfonsine::tables

#pragma once

#include "engine/tables/track.h"

#include <span>

namespace alfonsine::tables {

/// All the dice that a side plays in one turn, in a legal order.
class Play {
public:
    Play then(Step step, int stepsSoFar) const {
        Play longer = *this;
        longer.packed_ |= static_cast<std::uint64_t>(step.from | step.to << 6 | step.die << 12) << 16 * stepsSoFar;
        return longer;
    }

    // A play is its own iterator, which uses up its steps.
    Play begin() const { return *this; }
    static Play end() { return {}; }
    Step operator*() const { return {field(0, 63), field(6, 63), field(12, 15)}; }
    void operator++() { packed_ >>= 16; }
    bool operator==(const Play&) const = default;

private:
    std::uint8_t field(int shift, unsigned mask) const { return static_cast<std::uint8_t>(packed_ >> shift & mask); }

    /// Sixteen bits a step, so that the search can keep a play in a register.
    std::uint64_t packed_ = 0;
};

/// Lists whole plays. It keeps its memory between calls, so a thread should keep one.
class Generator {
public:
    Generator();

    /// One legal whole play for each distinct end position; the empty play if nothing can be played.
    /// They last until the next call.
    std::span<const Play> plays(const Description& game, const Position& position, Side side, const Throw& dice);

private:
    void goOn(Track& track, Bits unplayed, int earliest, Play soFar, std::uint64_t hash, int worth);
    /// Most of the work is on the last die, which gets code of its own.
    template <bool LastDie>
    void search(Track& track, Bits unplayed, int earliest, Play soFar, std::uint64_t hash, int worth);
    void keep(Play play, std::uint64_t hash, int worth);
    bool firstVisit(std::uint64_t hash, int worth);

    std::vector<Play> plays_;

    std::vector<std::uint64_t> visited_;
    size_t slotMask_ = 0;
    std::uint16_t generation_ = 0;
    Throw dice_;
    Bits repeats_ = 0;
    bool rearFirst_ = false;
    int bestWorth_ = 0;
};

} // namespace alfonsine::tables

#pragma once

#include "engine/tables/track.h"

#include <span>

namespace alfonsine::tables {

/// All the dice that a side plays in one turn, in a legal order.
struct Play {
    std::array<Step, Throw::capacity> steps = {};
    int size = 0;

    const Step* begin() const { return steps.data(); }
    const Step* end() const { return steps.data() + size; }
};

/// Lists whole plays. It keeps its memory between calls, so a thread should keep one.
class Generator {
public:
    Generator();

    /// One legal whole play for each distinct end position; the empty play if nothing can be played.
    /// They last until the next call.
    std::span<const Play> plays(const Description& game, const Position& position, Side side, const Throw& dice);

private:
    void search(Track& track, Bits unplayed, int earliest, std::uint64_t hash, int worth);
    void keep(std::uint64_t hash, int worth);
    bool firstVisit(std::uint64_t hash, int worth);

    std::vector<Play> plays_;
    std::vector<std::uint64_t> visited_;
    std::uint16_t generation_ = 0;
    Throw dice_;
    Bits repeats_ = 0;
    bool rearFirst_ = false;
    Play current_;
    int bestWorth_ = 0;
};

} // namespace alfonsine::tables

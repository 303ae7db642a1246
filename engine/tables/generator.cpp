#include "engine/tables/generator.h"

#include <algorithm>

namespace alfonsine::tables {
namespace {

/// Over twice what three dice and seventeen scattered men can reach.
constexpr size_t visitedSize = 1 << 14;

constexpr auto randomKeys(std::uint64_t seed) {
    std::array<std::uint64_t, off + 1> keys = {};
    for (auto& key : keys) { // SplitMix64
        key = seed += 0x9e3779b97f4a7c15;
        key = (key ^ key >> 30) * 0xbf58476d1ce4e5b9;
        key = (key ^ key >> 27) * 0x94d049bb133111eb;
        key ^= key >> 31;
    }
    return keys;
}

// A position is hashed by what the play has changed: a sum of keys, whatever the order of its steps.
constexpr auto manKeys = randomKeys(1);
constexpr auto hitKeys = randomKeys(2);

} // namespace

Generator::Generator() : visited_(visitedSize) {}

std::span<const Play> Generator::plays(const Description& game, const Position& position, Side side,
                                       const Throw& dice) {
    if (++generation_ == 0) {
        std::ranges::fill(visited_, 0);
        generation_ = 1;
    }
    plays_.clear();
    bestWorth_ = 0;
    dice_ = dice.sorted();
    repeats_ = 0;
    // Two dice reach few positions, and a small table stays in the nearest cache.
    slotMask_ = (dice_.size() <= 2 ? visitedSize / 16 : visitedSize) - 1;
    for (int index = 1; index < dice_.size(); ++index)
        repeats_ |= static_cast<Bits>(dice_[index] == dice_[index - 1]) << index;
    // Where one's own men never stand in the way, any play can be made rearmost man first.
    rearFirst_ = game.movement == Movement::Race && (game.singleFile == 0 || game.singleFileOnlyOnEntry);
    Track track(game, position, side);
    goOn(track, track.finished() ? 0 : firstBits(dice_.size()), hand, {}, 0, 0);
    return plays_;
}

template <bool LastDie>
void Generator::search(Track& track, Bits unplayed, int earliest, Play soFar, std::uint64_t hash, int worth) {
    const int depth = worth / worthOfDie(0);
    bool moved = false;
    // Of equal dice, only the first need be tried.
    for (const int index : Members(LastDie ? bit(lowest(unplayed)) : unplayed & ~(repeats_ & unplayed << 1))) {
        const int die = dice_[index];
        const int nextWorth = worth + worthOfDie(die);
        for (const int from : Members(track.sources(die) >> earliest << earliest)) {
            moved = true;
            const int to = track.destination(from, die);
            const std::uint64_t next = hash + manKeys[to] - manKeys[from] + (track.hitsOn(to) ? hitKeys[to] : 0);
            const Play play = soFar.then(track.stepFor(from, die), depth);
            if constexpr (LastDie) {
                keep(play, next, nextWorth);
            } else {
                const Bits blots = track.make(from, to);
                if (track.finished())
                    keep(play, next, worthOfDice(dice_));
                else if (rearFirst_ || firstVisit(~next, nextWorth))
                    goOn(track, unplayed & ~bit(index), rearFirst_ ? from : hand, play, next, nextWorth);
                track.takeBack(from, to, blots);
            }
        }
    }
    if (!moved)
        keep(soFar, hash, worth);
}

inline void Generator::goOn(Track& track, Bits unplayed, int earliest, Play soFar, std::uint64_t hash, int worth) {
    if (unplayed != 0 && (unplayed & (unplayed - 1)) == 0)
        search<true>(track, unplayed, earliest, soFar, hash, worth);
    else
        search<false>(track, unplayed, earliest, soFar, hash, worth);
}

inline void Generator::keep(Play play, std::uint64_t hash, int worth) {
    if (worth < bestWorth_ || !firstVisit(hash, worth))
        return;
    if (worth > bestWorth_) {
        bestWorth_ = worth;
        plays_.clear();
    }
    plays_.push_back(play);
}

inline bool Generator::firstVisit(std::uint64_t hash, int worth) {
    // An entry holds the top of the hash and the call that wrote it, so that the table is seldom cleared.
    const std::uint64_t key = hash + static_cast<std::uint64_t>(worth) * 0x9e3779b97f4a7c15;
    const std::uint64_t entry = (key & ~std::uint64_t{0xffff}) | generation_;
    for (size_t slot = key & slotMask_;; slot = (slot + 1) & slotMask_) {
        if (static_cast<std::uint16_t>(visited_[slot]) != generation_) {
            visited_[slot] = entry;
            return true;
        }
        if (visited_[slot] == entry)
            return false;
    }
}

} // namespace alfonsine::tables

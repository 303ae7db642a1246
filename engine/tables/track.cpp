#include "engine/tables/track.h"

#include <cstring>

#include <algorithm>

namespace alfonsine::tables {

namespace {

static_assert(std::endian::native == std::endian::little);
constexpr std::uint64_t eachByte = 0x0101010101010101;

/// 1 in each byte that holds `value`, and 0 in the others. No byte may be above 127.
constexpr std::uint64_t bytesEqualTo(std::uint64_t bytes, int value) {
    return ~((bytes ^ eachByte * static_cast<std::uint64_t>(value)) + eachByte * 0x7f) >> 7 & eachByte;
}

/// Eight bytes of 0 or 1 as eight bits.
constexpr Bits packed(std::uint64_t flags) {
    return flags * 0x0102040810204080 >> 56;
}

} // namespace

Track::Track(const Description& game, const Position& position, Side side) : game_(&game) {
    Bits skipped = 0;
    Bits victims = 0;
    int enemies = 0;
    for (Side other = 0; other < game.sides(); ++other) {
        if (other == side)
            continue;
        const int start = game.routes[other].front();
        if (game.skipsHeldStarts && position.menAt(other, start) >= 2)
            skipped |= bit(start);
        if (game.mayHit(side, other))
            victims |= bit(other);
        enemies += position.menOf(other);
    }

    const Route& route = game.routes[side];
    const auto isSkipped = [&](int point) { return has(skipped, point); };
    const auto end = skipped == 0 ? std::ranges::copy(route, points_.begin() + 1).out
                                  : std::ranges::remove_copy_if(route, points_.begin() + 1, isSkipped).out;
    length_ = static_cast<int>(end - points_.begin()) - 1;

    // Eight steps at a time and without branches: where the men stand is as good as random.
    Bits own = 0;
    Bits held = 0;
    Bits lone = 0;
    Bits hittable = 0;
    for (int first = 0; first <= length_; first += 8) {
        std::uint64_t cells = 0;
        for (int byte = 0; byte < 8; ++byte)
            cells |= std::uint64_t{position.cell(points_[first + byte])} << 8 * byte;
        const std::uint64_t counts = cells & eachByte * Position::countMask;
        const std::uint64_t owners = (cells ^ counts) >> Position::countBits;
        const std::uint64_t ownMen = counts & bytesEqualTo(owners, side) * 0xff;
        std::memcpy(&men_[first], &ownMen, sizeof(ownMen));
        own |= packed(bytesEqualTo(owners, side)) << first;
        held |= packed(bytesEqualTo(counts, 0) ^ eachByte) << first;
        lone |= packed(bytesEqualTo(counts, 1)) << first;
        for (const Side victim : Members(game.hitting == Hitting::Anyone ? 0 : victims))
            hittable |= packed(bytesEqualTo(owners, victim)) << first;
    }
    if (game.hitting == Hitting::Anyone)
        hittable = ~own;
    men_[hand] = static_cast<std::uint8_t>(position.menAt(side, hand));
    points_[off] = off;
    occupied_ = (own & held) | static_cast<Bits>(men_[hand] != 0);
    loneMen_ = lone;
    blots_ = lone & hittable;
    open_ = (firstBits(length_ + 1) & ~bit(hand) & ~held) | (own & held) | blots_;
    outsideHome_ = firstBits(length_ + 1 - game.quarter);
    entryFile_ = firstBits(game.singleFile + 1);
    file_ = game.singleFileOnlyOnEntry ? 0 : entryFile_;
    onlyBlotsToCapture_ = game.captures && enemies == sizeOf(blots_);
}

int Track::bestWorth(const Throw& dice) {
    const int whole = worthOfDice(dice);
    if (finished())
        return whole;
    int best = 0;
    for (const int die : dice) {
        for (const int from : Members(sources(die))) {
            if (dice.size() == 1)
                return whole;
            const int to = destination(from, die);
            const Bits blots = make(from, to);
            best = std::max(best, worthOfDie(die) + bestWorth(dice.without(die)));
            takeBack(from, to, blots);
            if (best == whole)
                return whole;
        }
    }
    return best;
}

bool Track::canPlayAnyDie() const {
    for (int die = 1; die <= game_->dice.faces; ++die)
        if (sources(die) != 0)
            return true;
    return false;
}

bool Track::canPlayAnyOf(const Throw& dice) const {
    return std::ranges::any_of(dice, [&](int die) { return sources(die) != 0; });
}

Refusal Track::obstacle(int from, int die) const {
    const bool stacks = game_->movement == Movement::Stacks;
    if (!has(occupied_, from))
        return Refusal::NoManThere;
    if (has(sources(die), from))
        return Refusal::None;
    if (from != hand && game_->movement == Movement::EnterOnly)
        return Refusal::MenStayPut;
    if (from != hand && has(occupied_, hand))
        return stacks ? Refusal::MustBringDownFirst : Refusal::MustEnterFirst;
    if (stacks)
        return from == hand ? Refusal::AlreadyDown : Refusal::OwnNumberOnly;
    const int to = destination(from, die);
    if (to == off)
        return allHome() ? Refusal::NotRearmost : Refusal::NotAllHome;
    if (has(open_, to))
        return Refusal::SingleFile;
    return has(loneMen_, to) ? Refusal::LoneManCloses : Refusal::PointClosed;
}

int Track::stepOf(int point) const {
    for (int step = hand; step <= length_; ++step)
        if (points_[step] == point)
            return step;
    return off;
}

} // namespace alfonsine::tables

#include "engine/tables/track.h"

#include <algorithm>

namespace alfonsine::tables {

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

    // Written without branches: where the men stand is as good as random.
    int step = 0;
    Bits own = 0;
    Bits held = 0;
    Bits lone = 0;
    Bits hittable = 0;
    for (const int point : game.routes[side]) {
        if (has(skipped, point))
            continue;
        const int men = position.count(point);
        const Side owner = position.owner(point);
        points_[++step] = static_cast<std::uint8_t>(point);
        men_[step] = static_cast<std::uint8_t>(men * static_cast<int>(owner == side));
        own |= static_cast<Bits>(owner == side) << step;
        held |= static_cast<Bits>(men != 0) << step;
        lone |= static_cast<Bits>(men == 1) << step;
        hittable |= (victims >> owner & 1) << step;
    }
    length_ = step;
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

#include "engine/learning/prospects.h"

#include <algorithm>

namespace alfonsine::learning {

bool Prospects::suit(const tables::Description& game) {
    return game.dice.count == 2 && game.routes == std::vector{tables::route("1>24"), tables::route("24>1")};
}

void Prospects::see(const tables::Position& position, Bits changed) {
    const auto put = [](Bits& set, int step, bool member) {
        set = (set & ~bit(step)) | static_cast<Bits>(member) << step;
    };
    for (const Side side : {0, 1}) {
        View view = views_[side];
        put(view.men, tables::hand, position.menAt(side, tables::hand) != 0);
        for (const int point : Members(changed & firstBits(points + 1) & ~bit(tables::hand))) {
            const int step = side == 0 ? point : points + 1 - point;
            const int own = position.count(point) * static_cast<int>(position.owner(point) == side);
            put(view.men, step, own != 0);
            put(view.targets, step, position.count(point) - own == 1);
            put(view.walls, step, position.count(point) - own > 1);
        }
        views_[side] = view;
    }
}

void Prospects::list(Side side, int first, InputList& inputs) const {
    const auto turnOn = [&](int index) { inputs.push_back(static_cast<std::uint16_t>(first + index)); };
    const View& view = views_[side];
    const int rearmost = lowest(view.men | bit(tables::off));
    const Bits walls = view.walls >> rearmost >> 1;
    const Bits targets = view.targets >> rearmost << rearmost;
    if ((walls | targets) == 0)
        return;
    turnOn(static_cast<int>(walls & firstBits(faces)));
    int longestWall = 0;
    for (Bits run = walls; run != 0 && longestWall < faces; run &= run >> 1)
        ++longestWall;
    if (longestWall > 2)
        turnOn(firstWall + longestWall);
    if (targets != 0)
        turnOn(firstShots + view.shots() / 2);
    for (const int target : Members(targets)) {
        const Bits behind = view.men << 2 * faces >> target;
        const int withinOneDie = sizeOf(behind >> faces & firstBits(faces));
        const int withinTwo = (behind & firstBits(2 * faces)) != 0 ? 1 : 0;
        turnOn(firstTarget + threats * target + withinTwo + std::min(withinOneDie, threats - 2));
    }
}

int Prospects::View::shots() const {
    const bool entering = has(men, tables::hand);
    const Bits onBoard = men & ~bit(tables::hand);
    // hits[die]: the second dice with which it hits.
    std::array<Bits, faces + 1> hits = {};
    for (int die = 1; die <= faces; ++die) {
        const Bits landed = (entering ? bit(tables::hand) : onBoard) << die & ~walls;
        const Bits ready = entering && landed != 0 ? landed | onBoard : landed;
        for (int second = 1; second <= faces; ++second)
            hits[die] |= static_cast<Bits>(((landed | ready << second) & targets) != 0) << second;
    }
    int count = 0;
    for (int high = 1; high <= faces; ++high)
        for (int low = 1; low <= high; ++low)
            count += static_cast<int>((hits[high] >> low | hits[low] >> high) & 1) * (low == high ? 1 : 2);
    return count;
}

} // namespace alfonsine::learning

#pragma once

#include "engine/core/seats.h"

#include <array>

namespace alfonsine::tables {

constexpr int mostPoints = 49;
constexpr int mostSides = 7;
/// The places of men who are not on the board, whose points count from 1.
constexpr int hand = 0;
constexpr int off = 63;

/// Where the men are. No two sides ever share a point, so one byte holds its owner and their number.
class Position {
public:
    static constexpr int countBits = 5;
    static constexpr int countMask = 31;

    /// The owner above `countBits`, and the count below.
    std::uint8_t cell(int point) const { return points_[point]; }
    int count(int point) const { return points_[point] & countMask; }
    /// Meaningless for an empty point.
    Side owner(int point) const { return points_[point] >> countBits; }
    /// The men of `side` on a point or in hand.
    int menAt(Side side, int place) const {
        if (place == hand)
            return hands_[side];
        return owner(place) == side ? count(place) : 0;
    }
    /// Its men on the board and in hand.
    int menOf(Side side) const { return men_[side]; }

    /// Adds men, or takes them away. A point must be empty or the side's own.
    void add(Side side, int place, int men) {
        men_[side] = static_cast<std::uint8_t>(men_[side] + men);
        if (place == hand) {
            hands_[side] = static_cast<std::uint8_t>(hands_[side] + men);
            return;
        }
        const int total = count(place) + men;
        points_[place] = static_cast<std::uint8_t>(total == 0 ? 0 : side << countBits | total);
    }

    void clear(Side side) {
        for (int place = hand; place <= mostPoints; ++place)
            if (menAt(side, place) != 0)
                add(side, place, -menAt(side, place));
    }

    auto operator<=>(const Position&) const = default;

private:
    std::array<std::uint8_t, mostPoints + 1> points_ = {};
    std::array<std::uint8_t, mostSides> hands_ = {};
    std::array<std::uint8_t, mostSides> men_ = {};
};

} // namespace alfonsine::tables

#pragma once

#include <bit>
#include <cstdint>

namespace alfonsine {

/// A person's place at the table, from 0.
using Seat = int;
/// What a seat plays: a colour, a season or a planet. Rules know only sides; `Game` knows who sits at each.
using Side = int;

constexpr int nobody = -1;
constexpr int mostSeats = 64;

/// A set of small numbers: seats, sides, steps or totals.
using Bits = std::uint64_t;

constexpr Bits bit(int member) {
    return Bits{1} << member;
}

constexpr bool has(Bits set, int member) {
    return (set >> member & 1) != 0;
}

/// The numbers below `count`.
constexpr Bits firstBits(int count) {
    return count == 64 ? ~Bits{0} : bit(count) - 1;
}

constexpr int lowest(Bits set) {
    return std::countr_zero(set);
}

constexpr int sizeOf(Bits set) {
    return std::popcount(set);
}

/// The next member above `member`, going round to the lowest.
constexpr int after(Bits set, int member) {
    const Bits above = set & ~firstBits(member + 1);
    return lowest(above != 0 ? above : set);
}

/// Lets a range-for walk a set upwards.
class Members {
public:
    constexpr explicit Members(Bits set) : rest_(set) {}
    constexpr Members begin() const { return *this; }
    static constexpr Members end() { return Members(0); }
    constexpr int operator*() const { return lowest(rest_); }
    constexpr void operator++() { rest_ &= rest_ - 1; }
    constexpr bool operator==(const Members&) const = default;

private:
    Bits rest_;
};

} // namespace alfonsine

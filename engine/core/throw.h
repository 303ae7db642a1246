#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace alfonsine {

/// The dice that are to be thrown.
struct Dice {
    int count = 3;
    int faces = 6;
    bool operator==(const Dice&) const = default;
};

/// Die values, in order: as thrown, or as left to play. Four is the most, for doubles played twice over.
class Throw {
public:
    static constexpr int capacity = 4;

    constexpr Throw() = default;
    constexpr Throw(std::initializer_list<int> pips) {
        for (const int pip : pips)
            add(pip);
    }

    constexpr int size() const { return size_; }
    constexpr bool empty() const { return size_ == 0; }
    constexpr int operator[](int index) const { return pips_[index]; }
    constexpr const std::uint8_t* begin() const { return pips_.data(); }
    constexpr const std::uint8_t* end() const { return pips_.data() + size_; }
    constexpr int total() const { return pips_[0] + pips_[1] + pips_[2] + pips_[3]; }
    constexpr void add(int pip) { pips_.at(size_++) = static_cast<std::uint8_t>(pip); }
    constexpr bool operator==(const Throw&) const = default;

    bool contains(int pip) const;
    bool allAlike() const;
    bool fits(Dice dice) const;
    /// The same dice less one that shows `pip`.
    Throw without(int pip) const;
    /// Highest first.
    Throw sorted() const;

private:
    std::array<std::uint8_t, capacity> pips_{};
    std::uint8_t size_ = 0;
};

/// A throw without regard to order, and the number of ways in which it can fall.
struct Chance {
    Throw dice;
    int weight = 0;
};

std::vector<Chance> chancesOf(Dice dice);
/// What the weights of `chancesOf` add up to.
int waysOf(Dice dice);

/// "6-5-4".
std::string toText(const Throw& dice);
Throw parseThrow(std::string_view text);

} // namespace alfonsine

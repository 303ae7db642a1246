#pragma once

#include "engine/core/throw.h"

#include <pcg_random.hpp>

namespace alfonsine {

/// FNV-1a. Records depend on it, so it must never change.
constexpr std::uint64_t hashSeed(std::string_view seed) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const char letter : seed)
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3;
    return hash;
}

/// Seeded dice. Each throw takes one number from the generator, so it depends only on the seed and its place.
/// The standard distributions differ between libraries, which is why the mapping to pips is written here.
class DiceStream {
public:
    explicit DiceStream(std::uint64_t seed) : generator_(Generator(seed)()) {}

    Throw next(Dice dice) {
        Throw thrown;
        std::uint64_t fraction = generator_() >> (64 - fractionBits);
        for (int die = 0; die < dice.count; ++die)
            thrown.add(takeDigit(fraction, dice.faces) + 1);
        return thrown;
    }

    /// A number from 0 to `count` - 1.
    int below(int count) {
        std::uint64_t fraction = generator_() >> (64 - fractionBits);
        return takeDigit(fraction, count);
    }

    void skip(std::uint64_t throws) { generator_.advance(throws); }

private:
    using Generator = pcg64_oneseq_once_insecure;
    static constexpr int fractionBits = 48;

    static int takeDigit(std::uint64_t& fraction, int base) {
        fraction *= static_cast<std::uint64_t>(base);
        const auto digit = static_cast<int>(fraction >> fractionBits);
        fraction &= (std::uint64_t{1} << fractionBits) - 1;
        return digit;
    }

    Generator generator_;
};

} // namespace alfonsine

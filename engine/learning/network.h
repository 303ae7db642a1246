#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace alfonsine::learning {

constexpr int firstWidth = 256;
constexpr int secondWidth = 16;
/// Seven sides and a draw.
constexpr int mostOutcomes = 8;

struct alignas(64) Row {
    std::array<float, firstWidth> values = {};
};

/// The chance of each outcome.
using Outcomes = std::array<float, mostOutcomes>;
/// The inputs that are on. One that is listed twice counts twice.
using Inputs = std::span<const std::uint16_t>;
using InputList = std::vector<std::uint16_t>;

/// The one design that judges every tables game: sparse inputs, two rectified layers, and a softmax over outcomes.
/// The first layer is a plain sum of rows, so a position costs only the rows in which it differs from the last.
struct Network {
    struct Head {
        /// By unit of the first layer, because few of those are active at once.
        alignas(Row) std::array<std::array<float, secondWidth>, firstWidth> second = {};
        std::array<float, secondWidth> secondBias = {};
        std::array<std::array<float, secondWidth>, mostOutcomes> last = {};
        Outcomes lastBias = {};
        std::int32_t outcomes = 0;
        std::int32_t gamesTrained = 0;
        /// Fills the last 64 bytes, so that no padding reaches a file.
        std::array<std::int32_t, 6> spare = {};
    };

    std::vector<Row> first;
    Head head;

    static Network random(int inputs, int outcomes, std::uint64_t seed);
    /// None if the bytes are not a network's.
    static std::optional<Network> fromBytes(std::string_view bytes);
    std::string toBytes() const;

    /// The first layer's sums: `base`, with some inputs turned on and others off.
    void sum(const Row& base, Inputs on, Inputs off, Row& sums) const;
    Outcomes judge(const Row& sums) const;
    /// One step of gradient descent on the cross-entropy with `target`. `strides` scales the rate for each input.
    void learn(Inputs inputs, const Outcomes& target, float rate, std::span<const float> strides);
};

} // namespace alfonsine::learning

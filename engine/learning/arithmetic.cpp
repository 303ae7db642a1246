// The network's arithmetic. Highway compiles it once for each width of vector and picks one at run time.
#include "engine/learning/network.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/learning/arithmetic.cpp"
#include <hwy/foreach_target.h>
// foreach_target.h must come first.
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace alfonsine::learning::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, 16>;
using Second = std::array<float, secondWidth>;
/// The second layer is narrow, and could not afford units that die.
constexpr float leak = 0.05F;

void sumRows(const Network& network, const Row& base, Inputs on, Inputs off, Row& sums) {
    const Floats tag;
    const size_t lanes = hn::Lanes(tag);
    for (size_t at = 0; at < firstWidth; at += 4 * lanes) {
        const auto part = [&](const Row& row, size_t which)
                              HWY_ATTR { return hn::Load(tag, &row.values[at + which * lanes]); };
        auto a = part(base, 0);
        auto b = part(base, 1);
        auto c = part(base, 2);
        auto d = part(base, 3);
        const auto add = [&](Inputs inputs, float sign) HWY_ATTR {
            const auto factor = hn::Set(tag, sign);
            for (const std::uint16_t input : inputs) {
                const Row& row = network.first[input];
                a = hn::MulAdd(factor, part(row, 0), a);
                b = hn::MulAdd(factor, part(row, 1), b);
                c = hn::MulAdd(factor, part(row, 2), c);
                d = hn::MulAdd(factor, part(row, 3), d);
            }
        };
        add(on, 1);
        add(off, -1);
        hn::Store(a, tag, &sums.values[at]);
        hn::Store(b, tag, &sums.values[at + lanes]);
        hn::Store(c, tag, &sums.values[at + 2 * lanes]);
        hn::Store(d, tag, &sums.values[at + 3 * lanes]);
    }
}

using Units = std::array<std::uint8_t, firstWidth + 8>;
using Active = std::span<const std::uint8_t>;

/// For each set of eight bits, its members, a byte apiece. Highway 1.0's own compression is ten times slower under GCC.
constexpr auto membersOf = [] {
    std::array<std::uint64_t, 256> lists = {};
    for (unsigned set = 1; set < lists.size(); ++set)
        lists[set] = lists[set & (set - 1)] << 8 | static_cast<unsigned>(std::countr_zero(set));
    return lists;
}();

/// The units of the first layer that are active, which are about one in six. They are listed in `room`.
HWY_INLINE Active findActive(const Row& sums, Units& room) {
    const hn::CappedTag<float, 8> tag;
    size_t count = 0;
    for (size_t at = 0; at < firstWidth; at += hn::Lanes(tag)) {
        const auto positive = hn::Gt(hn::Load(tag, &sums.values[at]), hn::Zero(tag));
        std::array<std::uint8_t, 8> bits;
        hn::StoreMaskBits(tag, positive, bits.data());
        const std::uint64_t units = membersOf[bits[0]] + at * 0x0101010101010101;
        std::memcpy(&room[count], &units, sizeof units);
        count += hn::CountTrue(tag, positive);
    }
    return {room.data(), count};
}

HWY_INLINE Second secondLayer(const Network::Head& head, const Row& sums, Active active) {
    const hn::CappedTag<float, secondWidth / 2> tag;
    const size_t lanes = hn::Lanes(tag);
    Second second = {};
    for (size_t at = 0; at < secondWidth; at += 2 * lanes) {
        // Two units at a time, so that neither sum waits for the other.
        auto a = hn::LoadU(tag, &head.secondBias[at]);
        auto b = hn::LoadU(tag, &head.secondBias[at + lanes]);
        auto c = hn::Zero(tag);
        auto d = c;
        const auto add = [&](size_t unit, auto& low, auto& high) HWY_ATTR {
            const auto value = hn::Set(tag, sums.values[unit]);
            low = hn::MulAdd(value, hn::Load(tag, &head.second[unit][at]), low);
            high = hn::MulAdd(value, hn::Load(tag, &head.second[unit][at + lanes]), high);
        };
        for (size_t next = 1; next < active.size(); next += 2) {
            add(active[next - 1], a, b);
            add(active[next], c, d);
        }
        if (active.size() % 2 != 0)
            add(active.back(), a, b);
        hn::StoreU(hn::Add(a, c), tag, &second[at]);
        hn::StoreU(hn::Add(b, d), tag, &second[at + lanes]);
    }
    for (float& value : second)
        value = std::max(value, leak * value);
    return second;
}

HWY_INLINE Outcomes lastLayer(const Network::Head& head, const Second& second) {
    const Floats tag;
    Outcomes outcomes = {};
    float total = 0;
    for (int outcome = 0; outcome < head.outcomes; ++outcome) {
        auto sum = hn::Zero(tag);
        for (size_t at = 0; at < secondWidth; at += hn::Lanes(tag))
            sum = hn::MulAdd(hn::LoadU(tag, &second[at]), hn::LoadU(tag, &head.last[outcome][at]), sum);
        const float logit = head.lastBias[outcome] + hn::GetLane(hn::SumOfLanes(tag, sum));
        total += outcomes[outcome] = std::exp(std::clamp(logit, -40.0F, 40.0F));
    }
    for (float& chance : outcomes)
        chance /= total;
    return outcomes;
}

Outcomes judgeSums(const Network::Head& head, const Row& sums) {
    Units room;
    return lastLayer(head, secondLayer(head, sums, findActive(sums, room)));
}

void descend(Network& network, Inputs inputs, const Outcomes& target, float rate, std::span<const float> strides) {
    Network::Head& head = network.head;
    Row sums;
    sumRows(network, Row(), inputs, {}, sums);
    Units room;
    const Active active = findActive(sums, room);
    const Second second = secondLayer(head, sums, active);
    const Outcomes outcomes = lastLayer(head, second);

    Second secondStep = {};
    for (int outcome = 0; outcome < head.outcomes; ++outcome) {
        const float step = rate * (target[outcome] - outcomes[outcome]);
        head.lastBias[outcome] += step;
        for (int unit = 0; unit < secondWidth; ++unit) {
            secondStep[unit] += step * head.last[outcome][unit];
            head.last[outcome][unit] += step * second[unit];
        }
    }
    for (int unit = 0; unit < secondWidth; ++unit) {
        secondStep[unit] *= second[unit] > 0 ? 1 : leak;
        head.secondBias[unit] += secondStep[unit];
    }
    const Floats tag;
    Row firstStep;
    for (const size_t unit : active) {
        auto blame = hn::Zero(tag);
        for (size_t at = 0; at < secondWidth; at += hn::Lanes(tag)) {
            const auto step = hn::LoadU(tag, &secondStep[at]);
            const auto weights = hn::Load(tag, &head.second[unit][at]);
            blame = hn::MulAdd(step, weights, blame);
            hn::Store(hn::MulAdd(step, hn::Set(tag, sums.values[unit]), weights), tag, &head.second[unit][at]);
        }
        firstStep.values[unit] = hn::GetLane(hn::SumOfLanes(tag, blame));
    }
    for (const std::uint16_t input : inputs) {
        const float stride = strides[input];
        for (int at = 0; at < firstWidth; ++at)
            network.first[input].values[at] += stride * firstStep.values[at];
    }
}

} // namespace alfonsine::learning::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace alfonsine::learning {

HWY_EXPORT(sumRows);
HWY_EXPORT(judgeSums);
HWY_EXPORT(descend);

void Network::sum(const Row& base, Inputs on, Inputs off, Row& sums) const {
    HWY_DYNAMIC_DISPATCH(sumRows)(*this, base, on, off, sums);
}

Outcomes Network::judge(const Row& sums) const {
    return HWY_DYNAMIC_DISPATCH(judgeSums)(head, sums);
}

void Network::learn(Inputs inputs, const Outcomes& target, float rate, std::span<const float> strides) {
    HWY_DYNAMIC_DISPATCH(descend)(*this, inputs, target, rate, strides);
}

} // namespace alfonsine::learning
#endif

// The network's arithmetic. Highway compiles it once for each width of vector and picks one at run time.
#include "engine/learning/network.h"

#include <algorithm>
#include <cmath>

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

HWY_INLINE Second secondLayer(const Network::Head& head, const Row& sums) {
    const Floats tag;
    Second second = head.secondBias;
    for (int unit = 0; unit < secondWidth; unit += 4) {
        auto a = hn::Zero(tag);
        auto b = a;
        auto c = a;
        auto d = a;
        for (size_t at = 0; at < firstWidth; at += hn::Lanes(tag)) {
            const auto active = hn::Max(hn::Load(tag, &sums.values[at]), hn::Zero(tag));
            a = hn::MulAdd(active, hn::Load(tag, &head.second[unit].values[at]), a);
            b = hn::MulAdd(active, hn::Load(tag, &head.second[unit + 1].values[at]), b);
            c = hn::MulAdd(active, hn::Load(tag, &head.second[unit + 2].values[at]), c);
            d = hn::MulAdd(active, hn::Load(tag, &head.second[unit + 3].values[at]), d);
        }
        second[unit] += hn::GetLane(hn::SumOfLanes(tag, a));
        second[unit + 1] += hn::GetLane(hn::SumOfLanes(tag, b));
        second[unit + 2] += hn::GetLane(hn::SumOfLanes(tag, c));
        second[unit + 3] += hn::GetLane(hn::SumOfLanes(tag, d));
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
    return lastLayer(head, secondLayer(head, sums));
}

void descend(Network& network, Inputs inputs, const Outcomes& target, float rate) {
    Network::Head& head = network.head;
    Row active;
    sumRows(network, Row(), inputs, {}, active);
    const Second second = secondLayer(head, active);
    const Outcomes outcomes = lastLayer(head, second);
    for (float& value : active.values)
        value = std::max(value, 0.0F);

    Second secondStep = {};
    for (int outcome = 0; outcome < head.outcomes; ++outcome) {
        const float step = rate * (target[outcome] - outcomes[outcome]);
        head.lastBias[outcome] += step;
        for (int unit = 0; unit < secondWidth; ++unit) {
            secondStep[unit] += step * head.last[outcome][unit];
            head.last[outcome][unit] += step * second[unit];
        }
    }
    Row firstStep;
    for (int unit = 0; unit < secondWidth; ++unit) {
        const float step = secondStep[unit] * (second[unit] > 0 ? 1 : leak);
        head.secondBias[unit] += step;
        for (int at = 0; at < firstWidth; ++at) {
            firstStep.values[at] += step * head.second[unit].values[at];
            head.second[unit].values[at] += step * active.values[at];
        }
    }
    // Each row is touched seldom, so it can take longer strides.
    for (int at = 0; at < firstWidth; ++at)
        firstStep.values[at] *= active.values[at] > 0 ? 4.0F : 0.0F;
    for (const std::uint16_t input : inputs)
        for (int at = 0; at < firstWidth; ++at)
            network.first[input].values[at] += firstStep.values[at];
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

void Network::learn(Inputs inputs, const Outcomes& target, float rate) {
    HWY_DYNAMIC_DISPATCH(descend)(*this, inputs, target, rate);
}

} // namespace alfonsine::learning
#endif

#include "engine/learning/network.h"

#include "engine/core/dice_stream.h"

#include <bit>
#include <cstring>

namespace alfonsine::learning {

// The file is the head and then the rows, as they lie in memory.
static_assert(std::endian::native == std::endian::little && std::is_trivially_copyable_v<Network::Head>);

Network Network::random(int inputs, int outcomes, std::uint64_t seed) {
    DiceStream stream(seed);
    const auto scatter = [&](auto& weights, float reach) {
        for (float& weight : weights)
            weight = reach * (static_cast<float>(stream.below(2001)) / 1000 - 1);
    };
    Network network;
    network.first.resize(inputs);
    network.head.outcomes = outcomes;
    for (Row& row : network.first)
        scatter(row.values, 0.1F);
    for (auto& weights : network.head.second)
        scatter(weights, 0.12F);
    for (auto& weights : network.head.last)
        scatter(weights, 0.4F);
    network.head.secondBias.fill(0.1F);
    return network;
}

std::optional<Network> Network::fromBytes(std::string_view bytes) {
    if (bytes.size() <= sizeof(Head) || (bytes.size() - sizeof(Head)) % sizeof(Row) != 0)
        return std::nullopt;
    Network network;
    network.first.resize((bytes.size() - sizeof(Head)) / sizeof(Row));
    std::memcpy(static_cast<void*>(&network.head), bytes.data(), sizeof(Head));
    std::memcpy(static_cast<void*>(network.first.data()), bytes.data() + sizeof(Head), bytes.size() - sizeof(Head));
    if (network.head.outcomes < 2 || network.head.outcomes > mostOutcomes)
        return std::nullopt;
    return network;
}

std::string Network::toBytes() const {
    std::string bytes(sizeof(Head) + first.size() * sizeof(Row), '\0');
    std::memcpy(bytes.data(), &head, sizeof(Head));
    std::memcpy(bytes.data() + sizeof(Head), first.data(), first.size() * sizeof(Row));
    return bytes;
}

} // namespace alfonsine::learning

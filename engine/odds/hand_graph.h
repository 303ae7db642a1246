#pragma once

#include "engine/dice/hand.h"

#include <span>
#include <unordered_map>

namespace alfonsine::odds {

/// Every state that a hand can reach, found by playing every throw through the rules.
class HandGraph {
public:
    /// The first three nodes are the ends of a hand.
    static constexpr int leadWon = 0;
    static constexpr int opponentWon = 1;
    static constexpr int drawn = 2;
    static constexpr int start = 3;

    struct Edge {
        int target = 0;
        int weight = 0;
        /// What the throw adds to the value of the hand.
        int rise = 0;
    };

    explicit HandGraph(const dice::HandRules& rules);

    int size() const { return static_cast<int>(ways_.size()); }
    int nodeOf(const dice::Hand& hand) const { return nodes_.at(hand.key()); }
    std::span<const Edge> edges(int node) const {
        return {edges_.data() + firstEdge_[node], edges_.data() + firstEdge_[node + 1]};
    }
    /// What the weights of a node's edges add up to.
    int ways(int node) const { return ways_[node]; }
    bool valueRises() const;

    /// The strongly connected parts, ends excepted. Each comes after all that it leads to.
    const std::vector<std::vector<int>>& parts() const { return parts_; }

private:
    void walk(const dice::HandRules& rules);
    void findParts();

    std::unordered_map<std::uint64_t, int> nodes_;
    std::vector<Edge> edges_;
    std::vector<size_t> firstEdge_;
    std::vector<int> ways_;
    std::vector<std::vector<int>> parts_;
};

} // namespace alfonsine::odds

#include "engine/odds/hand_graph.h"

#include <algorithm>
#include <limits>

namespace alfonsine::odds {

using dice::Hand;

HandGraph::HandGraph(const dice::HandRules& rules) {
    walk(rules);
    findParts();
}

bool HandGraph::valueRises() const {
    return std::ranges::any_of(edges_, &Edge::rise);
}

void HandGraph::walk(const dice::HandRules& rules) {
    std::vector<Hand> hands = {{Hand::Phase::LeadWon}, {Hand::Phase::OpponentWon}, {Hand::Phase::Drawn}, {}};
    for (const Hand& hand : hands)
        nodes_.emplace(hand.key(), nodes_.size());
    std::array<std::vector<Chance>, Throw::capacity> chancesByCount;
    std::vector<std::uint64_t> targetKeys;
    for (size_t node = 0; node < hands.size(); ++node) {
        const Hand hand = hands[node];
        const Dice dice = rules.diceFor(hand);
        firstEdge_.push_back(edges_.size());
        ways_.push_back(waysOf(dice));
        if (hand.over())
            continue;
        if (chancesByCount[dice.count].empty())
            chancesByCount[dice.count] = chancesOf(dice);
        targetKeys.clear();
        for (const Chance& chance : chancesByCount[dice.count]) {
            Hand next = hand;
            rules.play(next, chance.dice);
            const int rise = next.value - hand.value;
            const std::uint64_t key = next.key();
            // Many throws do the same thing, and a look through this node's few edges beats one in the map.
            size_t known = 0;
            while (known < targetKeys.size() &&
                   (targetKeys[known] != key || edges_[firstEdge_[node] + known].rise != rise))
                ++known;
            if (known == targetKeys.size()) {
                const auto found = nodes_.try_emplace(key, hands.size());
                if (found.second)
                    hands.push_back(next);
                targetKeys.push_back(key);
                edges_.push_back({found.first->second, 0, rise});
            }
            edges_[firstEdge_[node] + known].weight += chance.weight;
        }
    }
    firstEdge_.push_back(edges_.size());
}

void HandGraph::findParts() {
    // Tarjan's algorithm. A node that has been given its part is marked as too deep to matter.
    constexpr int placed = std::numeric_limits<int>::max();
    std::vector<int> depth(size(), 0);
    std::fill_n(depth.begin(), start, placed);
    std::vector<int> stack;
    const auto visit = [&](const auto& self, int node) -> int {
        stack.push_back(node);
        int reach = depth[node] = static_cast<int>(stack.size());
        for (const Edge& edge : edges(node))
            reach = std::min(reach, depth[edge.target] == 0 ? self(self, edge.target) : depth[edge.target]);
        if (reach == depth[node]) {
            for (const int member : parts_.emplace_back(stack.begin() + reach - 1, stack.end()))
                depth[member] = placed;
            stack.resize(reach - 1);
        }
        return reach;
    };
    visit(visit, start);
}

} // namespace alfonsine::odds

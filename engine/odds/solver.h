#pragma once

#include "engine/odds/hand_graph.h"

#include <algorithm>

/// Expectations over a hand's graph, in floating point or in exact fractions.
namespace alfonsine::odds {

/// Solves rows of the form [coefficients | constant] in place, leaving the answers in the last column.
/// The systems here are diagonally dominant, so they need no pivoting.
template <class Number>
void eliminate(std::vector<Number>& rows, size_t size) {
    const size_t width = size + 1;
    for (size_t pivot = 0; pivot < size; ++pivot) {
        for (size_t column = size; column > pivot; --column)
            rows[pivot * width + column] /= rows[pivot * width + pivot];
        for (size_t row = 0; row < size; ++row)
            for (size_t column = size; row != pivot && column > pivot; --column)
                rows[row * width + column] -= rows[row * width + pivot] * rows[pivot * width + column];
    }
}

/// From each node, the mean sum of `reward(edge)` along a hand. The sum stops at an edge that `goesOn` denies.
template <class Number>
std::vector<Number> expectation(const HandGraph& graph, const auto& reward, const auto& goesOn) {
    std::vector<Number> values(graph.size());
    std::vector<Number> rows;
    for (const std::vector<int>& part : graph.parts()) {
        const size_t size = part.size();
        rows.assign(size * (size + 1), 0);
        for (size_t index = 0; index < size; ++index) {
            Number* row = &rows[index * (size + 1)];
            row[index] = graph.ways(part[index]);
            for (const HandGraph::Edge& edge : graph.edges(part[index])) {
                if (const auto earned = reward(edge); earned != 0)
                    row[size] += edge.weight * earned;
                if (!goesOn(edge) || edge.target < HandGraph::start)
                    continue;
                const size_t column = std::ranges::find(part, edge.target) - part.begin();
                if (column < size)
                    row[column] -= edge.weight;
                else
                    row[size] += edge.weight * values[edge.target];
            }
        }
        eliminate(rows, size);
        for (size_t index = 0; index < size; ++index)
            values[part[index]] = rows[index * (size + 1) + size];
    }
    return values;
}

/// A hand's prospects from every node.
template <class Number>
struct Prospects {
    std::array<std::vector<Number>, 2> win;
    /// The lead's mean gain from rises still to come. The whole gain is linear in the value that the hand has now.
    std::vector<Number> gainFromRises;

    explicit Prospects(const HandGraph& graph) {
        using Edge = HandGraph::Edge;
        const auto always = [](const Edge&) { return true; };
        for (const int end : {HandGraph::leadWon, HandGraph::opponentWon}) {
            win[end] = expectation<Number>(graph, [&](const Edge& edge) { return edge.target == end ? 1 : 0; }, always);
            win[end][end] = 1;
        }
        const auto worthOfRise = [&](const Edge& edge) -> Number { return edge.rise * edgeOfLead(edge.target); };
        gainFromRises =
            graph.valueRises() ? expectation<Number>(graph, worthOfRise, always) : std::vector<Number>(graph.size());
    }

    Number edgeOfLead(int node) const { return win[dice::lead][node] - win[dice::opponent][node]; }
    Number gainOfLead(int node, int value) const { return value * edgeOfLead(node) + gainFromRises[node]; }
};

} // namespace alfonsine::odds

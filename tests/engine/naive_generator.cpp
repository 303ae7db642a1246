#include "naive_generator.h"

#include <algorithm>
#include <map>
#include <optional>

namespace alfonsine::test {
namespace {

using namespace tables;

class Naive {
public:
    Naive(const Description& game, Side side) : game_(game), side_(side) {}

    /// By the number of dice played, and then by their total.
    std::map<std::pair<int, int>, std::set<Position>> ends;

    void explore(const Position& position, const Throw& dice, int played, int total) {
        if (isOver(position)) {
            ends[{played + dice.size(), total + dice.total()}].insert(position);
            return;
        }
        ends[{played, total}].insert(position);
        for (const int die : std::set<int>(dice.begin(), dice.end()))
            for (int from = hand; from <= game_.points; ++from)
                if (const auto next = position.menAt(side_, from) != 0 ? move(position, from, die) : std::nullopt)
                    explore(*next, dice.without(die), played + 1, total + die);
    }

private:
    bool isOver(const Position& position) const {
        int enemies = 0;
        for (Side other = 0; other < game_.sides(); ++other)
            enemies += other == side_ ? 0 : position.menOf(other);
        return position.menOf(side_) == 0 || (game_.captures && enemies == 0);
    }

    int stepOf(int place) const {
        const Route& route = game_.routes[side_];
        return place == hand ? 0 : static_cast<int>(std::ranges::find(route, place) - route.begin()) + 1;
    }

    std::optional<Position> move(Position position, int from, int die) const {
        const Route& route = game_.routes[side_];
        if (from != hand && (position.menAt(side_, hand) != 0 || game_.movement == Movement::EnterOnly))
            return std::nullopt;
        if (game_.movement == Movement::Circuit)
            return land(position, from, goRound(position, from, die));
        if (game_.movement == Movement::Stacks) {
            if (from == hand ? position.count(route[die - 1]) != 1 : from != route[die - 1])
                return std::nullopt;
            position.add(side_, from, -1);
            position.add(side_, route[die - 1], from == hand ? 1 : 0);
            return position;
        }
        const int step = stepOf(from) + die;
        if (step > std::ssize(route))
            return bearOff(position, from, step);
        const bool inFile = step <= game_.singleFile && (from == hand || !game_.singleFileOnlyOnEntry);
        return inFile && position.menAt(side_, route[step - 1]) != 0 ? std::nullopt
                                                                     : land(position, from, route[step - 1]);
    }

    int goRound(const Position& position, int point, int die) const {
        while (die > 0) {
            point = point % game_.points + 1;
            const Side starter = (point - 1) / 7;
            const bool held = point % 7 == 1 && starter != side_ && position.menAt(starter, point) >= 2;
            die -= held && game_.skipsHeldStarts ? 0 : 1;
        }
        return point;
    }

    std::optional<Position> bearOff(Position position, int from, int step) const {
        const Route& route = game_.routes[side_];
        const int rearmost =
            stepOf(*std::ranges::find_if(route, [&](int point) { return position.menAt(side_, point) != 0; }));
        if (rearmost <= std::ssize(route) - game_.quarter || (step > std::ssize(route) + 1 && stepOf(from) != rearmost))
            return std::nullopt;
        position.add(side_, from, -1);
        return position;
    }

    std::optional<Position> land(Position position, int from, int to) const {
        if (const Side other = position.owner(to); position.count(to) != 0 && other != side_) {
            const bool seatBefore = game_.hitting == Hitting::NextTwo && (other + 1) % game_.sides() == side_;
            if (position.count(to) > 1 || game_.hitting == Hitting::Nobody || seatBefore)
                return std::nullopt;
            position.add(other, to, -1);
            position.add(other, hand, game_.captures ? 0 : 1);
        }
        position.add(side_, from, -1);
        position.add(side_, to, 1);
        return position;
    }

    const Description& game_;
    Side side_;
};

} // namespace

std::set<Position> naivePlays(const Description& game, const Position& position, Side side, const Throw& dice) {
    Naive naive(game, side);
    naive.explore(position, dice, 0, 0);
    return naive.ends.rbegin()->second;
}

} // namespace alfonsine::test

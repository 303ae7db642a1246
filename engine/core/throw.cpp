#include "engine/core/throw.h"

#include "engine/core/bad_input.h"
#include "engine/core/tokens.h"

#include <algorithm>

namespace alfonsine {

bool Throw::contains(int pip) const {
    return std::find(begin(), end(), pip) != end();
}

bool Throw::allAlike() const {
    return std::count(begin(), end(), pips_[0]) == size_;
}

bool Throw::fits(Dice dice) const {
    return size_ == dice.count && std::all_of(begin(), end(), [&](int pip) { return pip >= 1 && pip <= dice.faces; });
}

Throw Throw::without(int pip) const {
    Throw rest = *this;
    bool found = false;
    for (int index = 0; index < capacity; ++index) {
        found |= index < size_ && pips_[index] == pip;
        rest.pips_[index] = !found ? pips_[index] : (index + 1 < capacity ? pips_[index + 1] : 0);
    }
    rest.size_ -= found ? 1 : 0;
    return rest;
}

Throw Throw::sorted() const {
    // A sorting network: dice are random, so any branch here would be mispredicted.
    Throw result = *this;
    const auto order = [&](int first, int second) {
        const std::uint8_t high = std::max(result.pips_[first], result.pips_[second]);
        result.pips_[second] = static_cast<std::uint8_t>(result.pips_[first] + result.pips_[second] - high);
        result.pips_[first] = high;
    };
    order(0, 1);
    order(2, 3);
    order(0, 2);
    order(1, 3);
    order(1, 2);
    return result;
}

int waysOf(Dice dice) {
    int ways = 1;
    for (int die = 0; die < dice.count; ++die)
        ways *= dice.faces;
    return ways;
}

std::vector<Chance> chancesOf(Dice dice) {
    std::vector<Chance> chances;
    for (int way = 0; way < waysOf(dice); ++way) {
        Throw thrown;
        for (int rest = way; thrown.size() < dice.count; rest /= dice.faces)
            thrown.add(rest % dice.faces + 1);
        const auto known = std::ranges::find(chances, thrown.sorted(), &Chance::dice);
        if (known != chances.end())
            ++known->weight;
        else
            chances.push_back({thrown.sorted(), 1});
    }
    return chances;
}

std::string toText(const Throw& dice) {
    std::vector<std::string> pips;
    for (const int pip : dice)
        pips.push_back(std::to_string(pip));
    return join(pips, "-");
}

Throw parseThrow(std::string_view text) {
    Throw dice;
    for (const auto part : split(text, "-")) {
        const int pip = toInt(part).value_or(-1);
        if (pip < 0 || pip > 99 || dice.size() == Throw::capacity)
            throw BadInput(BadInput::Cause::BadThrowText, {std::string(text)});
        dice.add(pip);
    }
    return dice;
}

} // namespace alfonsine

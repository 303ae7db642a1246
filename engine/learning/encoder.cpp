#include "engine/learning/encoder.h"

namespace alfonsine::learning {

using tables::Position;

Encoder::Encoder(const tables::Description& game)
    : sides_(game.sides()), points_(game.points), circuit_(game.movement == tables::Movement::Circuit),
      hasProspects_(Prospects::suit(game)),
      inputsPerSide_(mostMen + (circuit_ ? 2 * heights + 3 * farthestShot : heights * (game.points + 1))) {
    const std::array flags = {true,
                              game.dice.count == 2,
                              game.doublesFourTimes,
                              game.singleFileOnlyOnEntry,
                              game.hitting == tables::Hitting::NextTwo,
                              game.skipsHeldStarts};
    for (size_t flag = 0; flag < flags.size(); ++flag)
        if (flags[flag])
            options_.push_back(static_cast<std::uint16_t>(flag));
    if (game.agreedDie != 0)
        options_.push_back(static_cast<std::uint16_t>(flags.size() - 1 + game.agreedDie));
    for (Side side = 0; side < sides_; ++side)
        for (size_t step = 0; step < game.routes[side].size(); ++step)
            steps_[side][game.routes[side][step]] = static_cast<std::uint8_t>(step + 1);
}

Encoder::Places Encoder::placesFor(const Position& position, Side viewer) const {
    Places places = {};
    if (!circuit_) {
        for (Side side = 0; side < sides_; ++side)
            places[side] = static_cast<std::uint8_t>(side >= viewer ? side - viewer : side - viewer + sides_);
        return places;
    }
    // The sides that are left close ranks behind the one that has just played, whose prospects matter most.
    Side last = viewer;
    do
        last = (last + sides_ - 1) % sides_;
    while (position.menOf(last) == 0);
    int front = 0;
    int back = sides_;
    for (Side side = last; front < back; side = (side + 1) % sides_)
        places[side] = static_cast<std::uint8_t>(position.menOf(side) != 0 ? front++ : --back);
    return places;
}

void Encoder::list(const Position& position, const Places& places, InputList& inputs) const {
    listProspects(listBase(position, places, inputs), places, inputs);
}

void Encoder::listProspects(const Prospects& prospects, const Places& places, InputList& inputs) const {
    for (Side side = 0; hasProspects_ && side < sides_; ++side)
        prospects.list(side, firstProspect(places[side]), inputs);
}

Prospects Encoder::listBase(const Position& position, const Places& places, InputList& inputs) const {
    inputs = options_;
    for (Side side = 0; side < sides_; ++side) {
        if (position.menOf(side) != 0)
            inputs.push_back(input(side, places, position.menOf(side) - 1));
        for (int height = 0; height < position.menAt(side, tables::hand); ++height)
            inputs.push_back(manInput(side, places, tables::hand, height));
    }
    if (circuit_) {
        listCircuit(position, places, inputs);
        return {};
    }
    for (int point = 1; point <= points_; ++point)
        for (int height = 0; height < position.count(point); ++height)
            inputs.push_back(manInput(position.owner(point), places, point, height));
    return hasProspects_ ? Prospects(position) : Prospects();
}

void Encoder::listCircuit(const Position& position, const Places& places, InputList& inputs) const {
    Bits held = 0;
    for (int point = 1; point <= points_; ++point)
        held |= static_cast<Bits>(position.count(point) != 0) << point;
    for (const int point : Members(held)) {
        const Side owner = position.owner(point);
        const int men = position.count(point);
        const bool onStart = steps_[owner][point] == 1;
        inputs.push_back(input(owner, places, mostMen + (onStart ? heights : 0) + std::min(men, heights) - 1));
        for (const int behind : Members(men == 1 ? held & ~bit(point) : 0)) {
            const int gap = (point > behind ? point - behind : point - behind + points_) - 1;
            if (gap >= farthestShot)
                continue;
            // A lone man is within reach of a friend or of an enemy, and that enemy has a shot.
            const int shot = mostMen + 2 * heights + gap;
            const Side follower = position.owner(behind);
            inputs.push_back(input(owner, places, shot + (follower == owner ? 0 : farthestShot)));
            if (follower != owner)
                inputs.push_back(input(follower, places, shot + 2 * farthestShot));
        }
    }
}

void Encoder::listChanges(const Position& before, Prospects prospects, const Position& after, Side mover,
                          const tables::Play& play, const Places& places, InputList& on, InputList& off) const {
    on.clear();
    off.clear();
    if (circuit_) {
        list(after, places, on);
        return;
    }
    const auto compare = [&](Side side, int place) {
        const int was = before.menAt(side, place);
        const int now = after.menAt(side, place);
        for (int height = std::min(was, now); height < std::max(was, now); ++height)
            (now > was ? on : off).push_back(manInput(side, places, place, height));
    };
    Bits touched = 0;
    for (const tables::Step step : play)
        touched |= bit(step.from) | bit(step.to);
    if (hasProspects_) {
        prospects.see(after, touched);
        listProspects(prospects, places, on);
    }
    Bits victims = 0;
    for (const int place : Members(touched & ~bit(tables::off))) {
        compare(mover, place);
        if (place != tables::hand && before.count(place) != 0 && before.owner(place) != mover) {
            compare(before.owner(place), place);
            victims |= bit(before.owner(place));
        }
    }
    for (const Side victim : Members(victims))
        compare(victim, tables::hand);
    if (has(touched, tables::off)) {
        off.push_back(input(mover, places, before.menOf(mover) - 1));
        if (after.menOf(mover) != 0)
            on.push_back(input(mover, places, after.menOf(mover) - 1));
    }
}

} // namespace alfonsine::learning

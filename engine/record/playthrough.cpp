#include "engine/record/playthrough.h"

#include "engine/core/bad_input.h"
#include "engine/core/dice_stream.h"

#include <utility>

namespace alfonsine {

Playthrough::Playthrough(Record record) : record_(std::move(record)) {
    const std::vector<Action> actions = std::exchange(record_.actions, {});
    const size_t cursor = std::exchange(record_.cursor, 0);
    moments_.reserve(actions.size() + 1);
    moments_.push_back({Game(record_.setup), {}, 0});
    record_.setup.game = game().listing().id;
    record_.setup.options = completed(record_.setup.options, game().listing().options);
    record_.seats.resize(record_.setup.seats);
    for (const Action& action : actions) {
        const size_t number = record_.cursor + 1;
        const bool seeded = record_.seed && std::holds_alternative<Throw>(action);
        const bool forged = seeded && game().turn().kind == Turn::Kind::Throw && action != Action(nextThrow());
        if (const Refusal refusal = act(action); refusal != Refusal::None)
            throw BadInput(BadInput::Cause::IllegalAction, {toText(action), std::to_string(number)}, refusal);
        if (forged)
            throw BadInput(BadInput::Cause::ForgedThrow, {toText(action), std::to_string(number)});
    }
    seek(cursor);
}

Refusal Playthrough::act(const Action& action) {
    const size_t at = cursor();
    if (at == record_.actions.size() || record_.actions[at] != action) {
        // A game that grew past the limit could be saved but never opened.
        if (at == limits::actions)
            return Refusal::RecordFull;
        Moment next = {game(), {}, moments_[at].throws + (std::holds_alternative<Throw>(action) ? 1 : 0)};
        if (const Refusal refusal = next.game.apply(action, Events(next.events)); refusal != Refusal::None)
            return refusal;
        record_.actions.resize(at);
        record_.actions.push_back(action);
        moments_.erase(moments_.begin() + static_cast<std::ptrdiff_t>(at) + 1, moments_.end());
        moments_.push_back(std::move(next));
    }
    ++record_.cursor;
    return Refusal::None;
}

Throw Playthrough::nextThrow() const {
    DiceStream stream(hashSeed(record_.seed.value_or("")));
    stream.skip(moments_[cursor()].throws);
    return stream.next(game().turn().dice);
}

void Playthrough::seek(size_t cursor) {
    record_.cursor = std::min(cursor, record_.actions.size());
}

void Playthrough::setParticipant(Seat seat, Participant participant) {
    record_.seats.at(seat) = std::move(participant);
}

} // namespace alfonsine

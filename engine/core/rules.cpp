#include "engine/core/rules.h"

namespace alfonsine {

Refusal Company::withdraw(Side side, Events events) {
    if (!has(playing, side))
        return Refusal::NotPlaying;
    playing &= ~bit(side);
    present &= ~bit(side);
    events({.kind = Event::Kind::Withdrew, .who = side});
    return Refusal::None;
}

Refusal Company::agreeLastRound(Events events) {
    if (lastRound)
        return Refusal::NotNow;
    lastRound = true;
    events({.kind = Event::Kind::LastRoundAgreed});
    return Refusal::None;
}

} // namespace alfonsine

#include "table/session.h"

#include "desk/preferences.h"
#include "text/names.h"

namespace alfonsine {

Session::Session() : game_(Record{"none", {catalogue().front().id}}) {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Session::present);
}

void Session::load(Playthrough game) {
    timer_.stop();
    game_ = std::move(game);
    shown_ = game_.cursor();
    nextEvent_ = 0;
    emit loaded();
    emit reached(true);
    emit busyChanged();
}

Refusal Session::act(const Action& action, bool deliberate) {
    const bool wasBusy = busy();
    const Refusal refusal = game_.act(action);
    if (refusal != Refusal::None)
        return refusal;
    emit recordChanged();
    if (!wasBusy) {
        deliberate_ = deliberate;
        // Not at once, so that the actions of one gesture are all known before the first is shown.
        timer_.start(0);
        emit busyChanged();
    }
    return refusal;
}

void Session::seek(size_t cursor) {
    timer_.stop();
    game_.seek(cursor);
    shown_ = game_.cursor();
    nextEvent_ = 0;
    emit recordChanged();
    emit reached(true);
    emit busyChanged();
}

void Session::setParticipant(Seat seat, Participant participant) {
    game_.setParticipant(seat, std::move(participant));
    emit recordChanged();
    emit participantsChanged();
}

void Session::skip() {
    if (!busy())
        return;
    timer_.stop();
    skipping_ = true;
    present();
    skipping_ = false;
}

text::Narrator Session::narratorAt(size_t cursor) const {
    return {game_.gameAt(cursor), text::seatNames(record())};
}

void Session::present() {
    while (busy()) {
        const auto events = game_.eventsOf(shown_);
        if (nextEvent_ == events.size()) {
            nextEvent_ = 0;
            ++shown_;
            emit reached(skipping_);
            continue;
        }
        const Event& event = events[nextEvent_++];
        const int duration = skipping_ ? 0 : Preferences::instance().paced(durationOf(event));
        emit beat(event, duration);
        if (duration > 0) {
            timer_.start(duration);
            return;
        }
    }
    emit busyChanged();
}

int Session::durationOf(const Event& event) const {
    using Kind = Event::Kind;
    const bool moreToCome = shown_ + 1 < game_.cursor();
    switch (event.kind) {
    case Kind::Threw:
        // In sudden death the dice of a whole round fall together.
        if (shown().isSuddenDeath() && moreToCome)
            return 0;
        return moreToCome ? 480 : 780;
    case Kind::Moved: return deliberate_ ? 520 : 260;
    case Kind::BroughtDown: return 300;
    case Kind::PlanetMoved: return 350 + 45 * event.amount;
    case Kind::Hit:
    case Kind::Captured: return 360;
    case Kind::Paid: return shown().isSuddenDeath() ? 1500 / shown().seats() : 620;
    case Kind::PlanetDrawn: return 900;
    case Kind::HandWon:
    case Kind::HandDrawn:
    case Kind::StillIn:
    case Kind::Out: return 600;
    case Kind::Unplayable:
    case Kind::DicePassed:
    case Kind::ThrowsAgain:
    case Kind::GameOver: return 700;
    default: return 0;
    }
}

} // namespace alfonsine

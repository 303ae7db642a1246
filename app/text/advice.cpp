#include "text/advice.h"

#include "engine/tables/exposure.h"
#include "text/names.h"

#include <QCoreApplication>

#include <algorithm>

namespace alfonsine::text {
namespace {

struct Advice {
    Q_DECLARE_TR_FUNCTIONS(Advice)
};

using Kind = Event::Kind;

/// Takes the actions, short of ending the turn.
std::vector<Event> playOut(Game& game, const std::vector<Action>& actions) {
    std::vector<Event> events;
    for (const Action& action : actions)
        if (action != Action(EndTurn{}))
            game.apply(action, Events(events));
    return events;
}

QString describeMove(const Event& move) {
    if (move.from == tables::hand)
        return Advice::tr("enter on %1").arg(move.to);
    return move.to == tables::off ? Advice::tr("%1 off").arg(move.from)
                                  : Advice::tr("%1 to %2").arg(move.from).arg(move.to);
}

} // namespace

QString describePlay(const Game& game, const std::vector<Action>& actions) {
    Game after = game;
    QStringList parts;
    for (const Event& event : playOut(after, actions)) {
        if (event.kind == Kind::Moved)
            parts << describeMove(event);
        else if (event.kind == Kind::PlanetMoved)
            parts << Advice::tr("move %1").arg(event.amount);
        else if (event.kind == Kind::Raised)
            parts << (event.amount == 0 ? Advice::tr("no raise") : Advice::tr("raise by %1").arg(event.amount));
        else if (event.kind == Kind::RaiseAccepted || event.kind == Kind::RaiseRefused)
            parts << (event.kind == Kind::RaiseAccepted ? Advice::tr("accept") : Advice::tr("refuse"));
    }
    return parts.join(", ");
}

QString reasonsFor(const Game& game, const std::vector<Action>& actions) {
    Game after = game;
    const std::vector<Event> events = playOut(after, actions);
    const auto* play = after.as<tables::Tables>();
    if (play == nullptr) {
        const int gain = after.counters(game.turn().who) - game.counters(game.turn().who);
        if (gain == 0)
            return {};
        return gain > 0 ? Advice::tr("Takes %n counter(s).", nullptr, gain)
                        : Advice::tr("Pays %n counter(s).", nullptr, -gain);
    }
    const tables::Position& before = game.as<tables::Tables>()->state.position;
    const tables::Position& position = play->state.position;
    const Side side = play->state.mover;
    QStringList reasons;
    if (const auto hits = std::ranges::count_if(
            events, [](const Event& e) { return e.kind == Kind::Hit || e.kind == Kind::Captured; }))
        reasons << Advice::tr("Hits %n man(men).", nullptr, static_cast<int>(hits));
    for (int point = 1; point <= tables::mostPoints; ++point)
        if (before.menAt(side, point) < 2 && position.menAt(side, point) >= 2)
            reasons << Advice::tr("Makes point %1.").arg(point);
    int shots = 0;
    for (const Side enemy : Members(after.company().playing & ~bit(side)))
        shots = std::max(shots, shotsAt(*play->rules, position, enemy, side));
    if (shots != 0)
        reasons << Advice::tr("Leaves a man open to %n throw(s) of %1.", nullptr, shots)
                       .arg(waysOf(play->rules->description().dice));
    else if (play->rules->description().hitting != tables::Hitting::Nobody)
        reasons << Advice::tr("Leaves no man open to a hit.");
    return reasons.join(' ');
}

} // namespace alfonsine::text

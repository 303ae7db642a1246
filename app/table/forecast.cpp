#include "table/forecast.h"

#include <algorithm>
#include <map>

namespace alfonsine {
namespace {

using Effect = Forecast::Effect;

Effect effectOf(Event::Kind kind) {
    using Kind = Event::Kind;
    switch (kind) {
    case Kind::HandWon: return Effect::Wins;
    case Kind::HandDrawn: return Effect::Draws;
    case Kind::PointGiven:
    case Kind::PointTaken:
    case Kind::PointReplaced: return Effect::Point;
    case Kind::PairKept: return Effect::Pair;
    case Kind::Scored: return Effect::Scores;
    case Kind::ExtraThrow: return Effect::Extra;
    case Kind::HandRestarted: return Effect::Restarts;
    case Kind::ValueRose: return Effect::Rises;
    default: return Effect::Nothing;
    }
}

QStringList runsOf(Bits totals) {
    QStringList runs;
    while (totals != 0) {
        const int first = lowest(totals);
        const int last = first + std::countr_one(totals >> first) - 1;
        runs << (first == last ? QString::number(first) : QString("%1–%2").arg(first).arg(last));
        totals &= ~firstBits(last + 1);
    }
    return runs;
}

} // namespace

Forecast::Forecast(const dice::HandRules& rules, const dice::Hand& hand) {
    for (const Chance& chance : chancesOf(rules.diceFor(hand))) {
        Outcome outcome = {.dice = chance.dice, .ways = chance.weight, .after = hand};
        std::vector<Event> events;
        rules.play(outcome.after, chance.dice, Events(events));
        const Event weightiest = std::ranges::min(events, {}, [](const Event& event) { return effectOf(event.kind); });
        outcome.effect = effectOf(weightiest.kind);
        outcome.role = outcome.effect <= Effect::Extra ? weightiest.who : nobody;
        outcomes_.push_back(outcome);
    }
}

std::vector<std::vector<Forecast::Outcome>> Forecast::groups() const {
    std::map<std::pair<Effect, dice::Role>, std::vector<Outcome>> byEffect;
    for (const Outcome& outcome : outcomes_)
        byEffect[{outcome.effect, outcome.role}].push_back(outcome);
    std::vector<std::vector<Outcome>> groups;
    groups.reserve(byEffect.size());
    for (auto& group : byEffect)
        groups.push_back(std::move(group.second));
    return groups;
}

QString Forecast::throwsOf(const std::vector<Outcome>& group) const {
    Bits mixed = 0;
    for (const Outcome& outcome : outcomes_)
        if (outcome.effect != group.front().effect || outcome.role != group.front().role)
            mixed |= bit(outcome.dice.total());
    Bits whole = 0;
    QStringList single;
    for (const Outcome& outcome : group) {
        if (has(mixed, outcome.dice.total()))
            single << QString::fromStdString(toText(outcome.dice));
        else
            whole |= bit(outcome.dice.total());
    }
    constexpr int mostListed = 9;
    if (single.size() <= mostListed)
        return (runsOf(whole) + single).join(", ");
    return group.front().effect == Effect::Pair ? tr("two or three alike") : tr("any other throw");
}

QString Forecast::sentence(Effect effect, const QString& name) {
    switch (effect) {
    case Effect::Wins: return tr("%1 wins the hand").arg(name);
    case Effect::Draws: return tr("The hand is drawn");
    case Effect::Point: return tr("A point for %1").arg(name);
    case Effect::Pair: return tr("%1 keeps a pair").arg(name);
    case Effect::Scores: return tr("%1 scores").arg(name);
    case Effect::Extra: return tr("An extra throw for %1").arg(name);
    case Effect::Restarts: return tr("The hand starts afresh");
    case Effect::Rises: return tr("The value rises");
    case Effect::Nothing: return tr("Nothing is decided");
    }
    return {};
}

QString Forecast::word(Effect effect) {
    //: These label narrow cells of a strip of totals, so five or six letters is the most.
    const QStringList words = {tr("wins"),  tr("draw"),  tr("point"), tr("pair"),
                               tr("score"), tr("extra"), tr("anew"),  tr("rises")};
    return words.value(static_cast<int>(effect));
}

QString Forecast::sentence(const Outcome& outcome) {
    const QString words = sentence(outcome.effect, outcome.role == dice::lead ? tr("the lead") : tr("the opponent"));
    return words[0].toUpper() + words.mid(1);
}

} // namespace alfonsine

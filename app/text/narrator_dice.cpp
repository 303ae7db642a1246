#include "text/narrator.h"

namespace alfonsine::text {

using Kind = Event::Kind;

QString Narrator::tellOfDice(const Event& event) const {
    const QString who = name(event.who);
    const QString amount = QString::number(event.amount);
    switch (event.kind) {
    case Kind::HandBegan:
        return event.who == nobody ? tr("Hand %1 is next.").arg(amount) : tr("%1 leads hand %2.").arg(who, amount);
    case Kind::PointGiven: return tr("The %1 is given to %2 as a point.").arg(amount, who);
    case Kind::PointTaken: return tr("%1 takes the %2 as a point.").arg(who, amount);
    case Kind::PointReplaced:
        return tr("It is not azar, so the %1 takes the place of the %2 as the point of %3.")
            .arg(amount, QString::number(event.from), who);
    case Kind::Undecided: return whyUndecided(event);
    case Kind::ExtraThrow: return tr("That point is the opponent’s, so %1 has one extra throw for azar.").arg(who);
    case Kind::HandRestarted: return tr("Encuentro: that is the point just given, so the hand starts afresh.");
    case Kind::ValueRose: return tr("The value of the hand rises to %1.").arg(amount);
    case Kind::PairKept: return tr("%1 keeps the pair %2-%2 and throws the third die again.").arg(who, amount);
    case Kind::Scored: return tr("%1 scores %2.").arg(who, amount);
    case Kind::Raised:
        return event.amount == 0 ? tr("%1 does not raise.").arg(who) : tr("%1 raises by %2.").arg(who, amount);
    case Kind::RaiseAccepted: return tr("%1 accepts the raise.").arg(who);
    case Kind::RaiseRefused: return tr("%1 refuses the raise, so the value stays as it was.").arg(who);
    case Kind::Succeeded: return tr("That is a winning throw, so %1 stays in.").arg(who);
    case Kind::StillIn: return tr("There is no single winner yet, so %1 players throw again.").arg(amount);
    case Kind::HandWon: return whyWon(event);
    case Kind::HandDrawn:
        return event.reason == Reason::GivenPoint
                   ? tr("That is the point that was given to the opponent, so the hand is drawn.")
                   : tr("The scores are equal, so the hand is drawn.");
    case Kind::StakesTaken:
        return event.amount == 4 ? tr("Panquist! Those dice take all four stakes.")
                                 : tr("Those dice take %1 of the four stakes.").arg(amount);
    default: return {};
    }
}

QString Narrator::whyUndecided(const Event& event) const {
    switch (event.reason) {
    case Reason::Azar: return tr("That is azar, which wins nothing now.");
    case Reason::OpponentsPoint: return tr("That point is the opponent’s, which decides nothing here.");
    case Reason::FirstPoint: return tr("That point is already given, so %1 throws again.").arg(name(event.who));
    case Reason::NotAPoint: return tr("Only 7 to 14 can be a point, so %1 throws again.").arg(name(event.who));
    case Reason::NoPair: return tr("No two dice match, so %1 throws again.").arg(name(event.who));
    default: return tr("That is not a winning throw.");
    }
}

QString Narrator::whyWon(const Event& event) const {
    const QString who = name(event.who);
    switch (event.reason) {
    case Reason::Azar: return tr("Azar! %1 wins the hand.").arg(who);
    case Reason::Reazar: return tr("Reazar: an azar now loses for the thrower, so %1 wins the hand.").arg(who);
    case Reason::Triga: return tr("Triga! %1 wins the hand.").arg(who);
    case Reason::OneAsTwo: return tr("One die shows as much as the other two, so %1 wins the hand.").arg(who);
    case Reason::PairAndAce: return tr("A pair and an ace! %1 wins the hand.").arg(who);
    case Reason::HigherTotal: return tr("%1 has the higher score and wins the hand.").arg(who);
    case Reason::LowerTotal: return tr("%1 has the lower score and wins the hand.").arg(who);
    case Reason::Encuentro: return tr("Encuentro: that is the point just given, so %1 wins the hand.").arg(who);
    case Reason::OpponentsPoint: return tr("%1 has thrown the opponent’s point, which wins the hand.").arg(who);
    case Reason::LastIn: return tr("%1 alone is still in, and wins the hand.").arg(who);
    default: return tr("The %2 is a point of %1, who wins the hand.").arg(who, QString::number(event.amount));
    }
}

} // namespace alfonsine::text

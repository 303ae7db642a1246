#include "text/narrator.h"

#include "text/names.h"

namespace alfonsine::text {

using Kind = Event::Kind;

QString Narrator::title(Seat seat) const {
    if (seat == nobody || game_.listing().family != Family::Astronomy || game_.sideOf(seat) == nobody)
        return name(seat);
    //: A planet and the name of its player.
    return tr("%1 (%2)").arg(planetName(game_.sideOf(seat)), name(seat));
}

QString Narrator::tell(std::span<const Event> events) const {
    QStringList sentences;
    // A crowd's payments are told in one sentence, unless a purse falls short.
    const auto isPayment = [](const Event& event) { return event.kind == Kind::Paid; };
    const bool together = game_.isSuddenDeath() && std::ranges::none_of(events, [&](const Event& event) {
                              return isPayment(event) && event.amount != event.from;
                          });
    const auto firstPayment = std::ranges::find_if(events, isPayment);
    for (const Event& event : events) {
        if (!together || !isPayment(event))
            sentences << tell(event);
        else if (&event == &*firstPayment)
            sentences << tr("Each of the others pays %1 to %2.").arg(QString::number(event.amount), title(event.other));
    }
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString Narrator::tell(const Event& event) const {
    const QString who = title(event.who);
    const QString dice = QString::fromStdString(toText(event.dice));
    switch (event.kind) {
    case Kind::Threw:
        if (game_.listing().family == Family::Dice && event.dice.size() > 1)
            return tr("%1 throws %2, making %3.").arg(who, dice, QString::number(event.dice.total()));
        return tr("%1 throws %2.").arg(name(event.who), dice);
    case Kind::PlanetDrawn:
        return tr("The lot gives %1 the planet of that number: %2.").arg(name(event.who), planetName(event.amount));
    case Kind::PlanetTaken: return tr("That planet is taken by %2, so %1 throws again.").arg(who, name(event.other));
    case Kind::BatallaTied: return tr("The batalla is tied, so the highest throw again.");
    case Kind::Leads:
        if (game_.listing().leadTakesFirstSide)
            return tr("%1 wins the batalla with the highest throw, takes White and leads.").arg(who);
        return tr("%1 wins the batalla with the highest throw, and leads.").arg(who);
    case Kind::PlanetMoved: {
        const Side planet = game_.sideOf(event.who);
        const int sign = astronomy::signAt(planet, event.to);
        if (sign == astronomy::signAt(planet, event.from))
            return {};
        return tr("%1 moves %2 and enters %3.").arg(who, QString::number(event.amount), signName(sign));
    }
    case Kind::StayedInSign: return tr("%1 stays in %2, so nothing is won or paid.").arg(who, signName(event.to));
    case Kind::NoAspects: return tr("No planet is in aspect to that sign, so nothing is won or paid.");
    case Kind::RoundBegan: return tr("Round %1 begins.").arg(event.amount);
    case Kind::Paid: return tellOfPayment(event);
    case Kind::Out:
        return event.reason == Reason::EmptyPurse ? tr("%1 has an empty purse and is out.").arg(who)
                                                  : tr("%1 has no men left and is out.").arg(who);
    case Kind::Withdrew:
        return game_.seats() == 2 ? tr("%1 resigns.").arg(who) : tr("%1 withdraws from the game.").arg(who);
    case Kind::LastRoundAgreed:
        return game_.listing().family == Family::Dice ? tr("The table agrees to finish after this hand.")
                                                      : tr("The table agrees to finish after this round.");
    case Kind::GameOver: {
        const auto* match = game_.as<dice::Match>();
        const bool toldByTheHand = match != nullptr && match->rules->terms().purse == 0;
        return toldByTheHand ? QString() : ending() + ' ' + verdict();
    }
    default: return game_.listing().family == Family::Dice ? tellOfDice(event) : tellOfTables(event);
    }
}

QString Narrator::tellOfPayment(const Event& event) const {
    const QString payer = title(event.who);
    const QString payee = title(event.other);
    const QString amount = QString::number(event.amount);
    QString payment;
    switch (event.reason) {
    case Reason::Sextile: payment = tr("Sextile to %1, it takes %2.").arg(payer, amount); break;
    case Reason::Trine: payment = tr("Trine to %1, it takes %2.").arg(payer, amount); break;
    case Reason::Square: payment = tr("Square to %1, it pays %2.").arg(payee, amount); break;
    case Reason::Opposition: payment = tr("Opposite %1, it pays %2.").arg(payee, amount); break;
    case Reason::Conjunction: payment = tr("In conjunction with %1, it pays %2.").arg(payee, amount); break;
    case Reason::Capture: payment = tr("%1 pays a counter for the man.").arg(name(event.who)); break;
    case Reason::Finish: payment = tr("%1 sits next, and pays %2 a counter.").arg(payer, payee); break;
    default: payment = tr("%1 pays %2 to %3.").arg(payer, amount, payee); break;
    }
    if (event.amount == event.from)
        return payment;
    return payment + ' ' + tr("The debt was %1, but the purse holds no more.").arg(event.from);
}

QString Narrator::tellOfTables(const Event& event) const {
    const QString who = title(event.who);
    const QString other = title(event.other);
    const QString dice = QString::fromStdString(toText(event.dice));
    const QString die = QString::number(event.amount);
    const QString from = QString::number(event.from);
    const QString to = QString::number(event.to);
    switch (event.kind) {
    case Kind::Moved:
        if (event.from == tables::hand)
            return tr("%1 enters a man on point %2 with the %3.").arg(who, to, die);
        if (event.to == tables::off)
            return tr("%1 bears off a man from point %2 with the %3.").arg(who, from, die);
        if (game_.listing().family == Family::Astronomy &&
            (event.from + event.amount - 1) % tables::mostPoints + 1 != event.to)
            return tr("%1 moves from %2 to %3 with the %4, passing over a held start.").arg(who, from, to, die);
        return tr("%1 moves from %2 to %3 with the %4.").arg(who, from, to, die);
    case Kind::BroughtDown: return tr("%1 brings down the stack of the %2.").arg(who, die);
    case Kind::Hit: return tr("%1 had a lone man there, who is hit and goes back to hand.").arg(other);
    case Kind::Captured: return tr("%1 had a lone man there, who is captured for good.").arg(other);
    case Kind::Unplayable: return tr("%1 has no legal move for %2, which is lost.").arg(who, dice);
    case Kind::DicePassed: return tr("%1 cannot play %2, so it passes to %3.").arg(who, dice, other);
    case Kind::ThrowsAgain: return tr("The dice were all alike, so %1 throws again.").arg(who);
    case Kind::Finished: return tr("%1 has borne off every man; the others play on.").arg(who);
    default: return {};
    }
}

QString Narrator::verdict() const {
    QStringList winners;
    for (const Seat seat : Members(game_.result().value_or(Result()).winners))
        winners << title(seat);
    if (winners.size() == 1)
        return tr("%1 wins.").arg(winners[0]);
    return winners.isEmpty() ? tr("The game is drawn.") : tr("%1 share the win.").arg(listed(winners));
}

QString Narrator::ending() const {
    switch (game_.result().value_or(Result()).reason) {
    case Reason::HandsPlayed: return tr("The last hand is played, and the fullest purse takes the match.");
    case Reason::EmptyPurse: return tr("A purse is empty, so the fullest takes the match.");
    case Reason::RoundsPlayed: return tr("The last round is played, and the richest planet takes the game.");
    case Reason::Agreed: return tr("The game ends as the table agreed, and goes by counters.");
    case Reason::LastLeft: return tr("Only one player is left on the board.");
    case Reason::OthersWithdrew: return tr("Nobody else is left to play.");
    case Reason::AllBorneOff: return tr("The first to bear off every man takes the game.");
    case Reason::AllDoubled: return tr("All twelve men are in, and none stands alone.");
    case Reason::Falla: return tr("Falla: that throw cannot be played in full, which loses the game.");
    case Reason::Barata: return tr("Barata: a wall of doubled men shuts in an opponent who has four or more in hand.");
    case Reason::Manera: return tr("Manera: nobody could play any die at all.");
    default: return {};
    }
}

} // namespace alfonsine::text

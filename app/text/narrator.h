#pragma once

#include "engine/catalogue/game.h"

#include <QCoreApplication>
#include <QStringList>

#include <span>

namespace alfonsine::text {

/// Puts events into words, each with its reason.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    /// `game` is as it stands after the events; `names` are by seat.
    Narrator(const Game& game, QStringList names) : game_(game), names_(std::move(names)) {}

    QString tell(const Event& event) const;
    QString tell(std::span<const Event> events) const;
    /// Who won, and then how.
    QString verdict() const;
    QString ending() const;
    /// The seat's name, with its planet where it has one.
    QString title(Seat seat) const;

private:
    QString tellOfDice(const Event& event) const;
    QString tellOfTables(const Event& event) const;
    QString tellOfPayment(const Event& event) const;
    QString whyUndecided(const Event& event) const;
    QString whyWon(const Event& event) const;
    QString name(Seat seat) const { return names_.value(seat); }

    const Game& game_;
    QStringList names_;
};

} // namespace alfonsine::text

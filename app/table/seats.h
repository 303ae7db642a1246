#pragma once

#include "files/csv.h"
#include "table/scene.h"

#include <QColor>

namespace alfonsine {

struct SeatRow {
    Q_GADGET
    ROLE(int, seat)
    ROLE(QString, name)
    /// Its side, and whatever else is to be said of it.
    ROLE(QString, detail)
    ROLE(QString, picture)
    ROLE(int, counters)
    ROLE(bool, onTurn)
    ROLE(bool, playing)
    ROLE(bool, winner)
    /// The computer's level, or -1 for a person.
    ROLE(int, level)
};

/// The people at the table, with their purses.
class Seats : public alfonsine::Scene {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the table")
    /// In the order of play.
    ROWS(SeatRow, rows)
    /// Best first.
    ROWS(SeatRow, standings)
    SHOWN(bool, hasPurses)
    SHOWN(QString, winnersPicture)
    /// The planet that the lot has just given, and to whom.
    SHOWN(QString, drawnPlanet)
    SHOWN(QString, drawnBy)

public:
    using Scene::Scene;

    Q_INVOKABLE void rename(int seat, const QString& name);
    Q_INVOKABLE void setLevel(int seat, int level);
    files::Spreadsheet asTable() const;

signals:
    /// The two are places in `rows`.
    void paid(int payer, int payee, int amount, int duration);

private:
    void present(const Event& event, int duration) override;
    void show(bool jumped) override;
    QString detailOf(Seat seat) const;
};

/// A name as it is kept: on one line, and no longer than the limit.
std::string tidyName(const QString& name);
/// The level of a model's row, where -1 is a person.
std::optional<Level> levelFrom(int level);

} // namespace alfonsine

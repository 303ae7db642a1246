#pragma once

#include "engine/record/playthrough.h"
#include "files/csv.h"
#include "models/rows.h"

namespace alfonsine {

struct StandingRow {
    Q_GADGET
    ROLE(QString, name)
    ROLE(int, played)
    ROLE(int, won)
    ROLE(int, counters)
};

/// The results of the games played one after another, which are forgotten after half a day without one.
class Evening : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the desk")
    ROWS(StandingRow, standings)
    /// The games won so far by the present company at the present game; empty before a rematch.
    SHOWN(QString, runningScore)

public:
    Evening();

    Q_INVOKABLE void clear();
    /// Enters a game's result, or strikes it out if it has been undone.
    void note(const Playthrough& game);
    files::Spreadsheet asTable() const;

signals:
    void changed();

private:
    void tally();

    /// By the record's id.
    QVariantMap results_;
};

} // namespace alfonsine

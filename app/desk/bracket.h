#pragma once

#include "engine/record/knockout.h"
#include "files/csv.h"
#include "models/rows.h"
#include "models/worker.h"

namespace alfonsine {

struct BoutRow {
    Q_GADGET
    ROLE(int, bout)
    ROLE(int, round)
    /// Its place in its round.
    ROLE(int, place)
    ROLE(QStringList, names)
    /// The place of the winner in the pair, or -1.
    ROLE(int, winner)
    ROLE(bool, open)
    ROLE(bool, paired)
    /// Each one's last throw.
    ROLE(QList<int>, firstPips)
    ROLE(QList<int>, secondPips)
    ROLE(int, faces)
    ROLE(QString, note)
};

/// A knockout in progress: its bracket, and the round in hand as a grid.
class Bracket : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the desk")
    ROWS(BoutRow, bouts)
    /// Those of the round on show.
    ROWS(BoutRow, pairs)
    SHOWN(QString, game)
    SHOWN(QString, name)
    SHOWN(QString, roundName)
    SHOWN(int, rounds)
    /// The round on show is settled, and there is another.
    SHOWN(bool, roundOver)
    SHOWN(QString, champion)
    /// The game has no choices that matter, so its pairs can throw all together.
    SHOWN(bool, throwable)
    SHOWN(bool, working)

public:
    void load(Knockout knockout);
    void unload();
    const Knockout& knockout() const { return *knockout_; }

    /// The game to play at the table for an open bout. `follow` must then be told how it goes.
    Playthrough seat(int bout);
    void follow(const Playthrough& game);
    /// Best first, with a row of headings.
    files::Spreadsheet standings() const;
    void forgetNames();
    void list();

    /// One throw in every open pair of the round.
    Q_INVOKABLE void throwOnce();
    /// Plays the round to its end; the computer makes any choices.
    Q_INVOKABLE void playRound();
    Q_INVOKABLE void nextRound();
    /// A place of -1 opens the bout afresh.
    Q_INVOKABLE void award(int bout, int place, bool walkover);

signals:
    void changed();
    void recordChanged();

private:
    void advance(bool toTheEnd);
    BoutRow rowOf(int bout) const;
    QString nameOf(int entrant) const;

    std::unique_ptr<Knockout> knockout_;
    int round_ = 0;
    int seatedBout_ = 0;
    int seatedGame_ = 0;
    Worker worker_;
};

} // namespace alfonsine

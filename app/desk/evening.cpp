#include "desk/evening.h"

#include "text/names.h"

#include <QDateTime>
#include <QSettings>

namespace alfonsine {

Evening::Evening() {
    const QSettings settings;
    if (settings.value("evening/last").toDateTime().secsTo(QDateTime::currentDateTime()) < qint64{12} * 3600)
        results_ = settings.value("evening/results").toMap();
    tally();
}

void Evening::clear() {
    results_.clear();
    runningScore_.clear();
    QSettings().remove("evening");
    tally();
}

void Evening::note(const Playthrough& game) {
    const QString id = QString::fromStdString(game.record().id);
    const QString played = QString::fromStdString(game.record().setup.game);
    const Game& last = game.gameAt(game.record().actions.size());
    const auto result = last.result();
    if (!result && results_.remove(id) == 0)
        return;
    const QStringList names = text::seatNames(game.record());
    if (result) {
        // Before the lot a seat has no purse, so the start is taken from the first moment of play.
        size_t start = 0;
        while (game.gameAt(start).stage() != Game::Stage::Play)
            ++start;
        QVariantList gains;
        for (Seat seat = 0; seat < last.seats(); ++seat)
            gains << last.counters(seat) - game.gameAt(start).counters(seat);
        results_[id] =
            QVariantMap{{"game", played}, {"names", names}, {"winners", quint64{result->winners}}, {"gains", gains}};
    }
    QSettings settings;
    settings.setValue("evening/results", results_);
    settings.setValue("evening/last", QDateTime::currentDateTime());

    QList<int> wins(names.size());
    int games = 0;
    for (const QVariant& entry : std::as_const(results_)) {
        if (entry.toMap()["game"] != played || entry.toMap()["names"] != names)
            continue;
        ++games;
        for (const Seat seat : Members(entry.toMap()["winners"].toULongLong() & firstBits(last.seats())))
            ++wins[seat];
    }
    QStringList scores;
    for (Seat seat = 0; seat < names.size(); ++seat)
        if (wins[seat] != 0 || names.size() == 2)
            scores << names[seat] + ' ' + QString::number(wins[seat]);
    runningScore_ = games < 2 ? QString() : tr("After %1 games: %2.").arg(QString::number(games), scores.join(", "));
    tally();
}

void Evening::tally() {
    QMap<QString, StandingRow> byName;
    for (const QVariant& entry : std::as_const(results_)) {
        const QVariantMap result = entry.toMap();
        const QStringList names = result["names"].toStringList();
        for (Seat seat = 0; seat < std::min<qsizetype>(names.size(), mostSeats); ++seat) {
            StandingRow& row = byName[names[seat]];
            row = {names[seat], row.played + 1, row.won + (has(result["winners"].toULongLong(), seat) ? 1 : 0),
                   row.counters + result["gains"].toList().value(seat).toInt()};
        }
    }
    QList<StandingRow> rows = byName.values();
    std::ranges::stable_sort(rows, std::greater(),
                             [](const StandingRow& row) { return std::pair(row.won, row.counters); });
    standings_.set(rows);
    emit changed();
}

files::Spreadsheet Evening::asTable() const {
    files::Spreadsheet table = {{tr("Name"), tr("Played"), tr("Won"), tr("Counters")}};
    for (const StandingRow& row : standings_.rows())
        table << QVariantList{row.name, row.played, row.won, row.counters};
    return table;
}

} // namespace alfonsine

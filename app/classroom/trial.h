#pragma once

#include "classroom/source.h"
#include "models/rows.h"
#include "models/worker.h"
#include "table/table.h"

#include <QColor>
#include <QUrl>

namespace alfonsine {

struct BarRow {
    Q_GADGET
    ROLE(QString, label)
    ROLE(QString, count)
    ROLE(double, share)
    ROLE(double, exact)
    ROLE(QString, shareText)
    ROLE(QString, exactText)
};

struct CellRow {
    Q_GADGET
    ROLE(QString, dice)
    ROLE(QColor, colour)
    /// Its place in `legend`.
    ROLE(int, group)
};

struct KeyRow {
    Q_GADGET
    ROLE(QString, words)
    ROLE(QColor, colour)
};

/// One experiment of the laboratory: what has been thrown, against what the rules make exact.
class Trial : public QObject {
    Q_OBJECT
    QML_ELEMENT
    ROWS(BarRow, bars)
    /// Every first throw, coloured by what it does.
    ROWS(CellRow, cells)
    ROWS(KeyRow, legend)
    Q_PROPERTY(QStringList ids READ ids CONSTANT)
    Q_PROPERTY(QStringList names READ names NOTIFY sourceChanged)
    SHOWN(QString, source)
    SHOWN(QString, name)
    SHOWN(int, faces)
    SHOWN(bool, ofGame)
    SHOWN(bool, running)
    SHOWN(bool, begun)
    SHOWN(double, tallest)
    /// How many have been thrown, and whether they look like chance.
    SHOWN(QString, caption)
    SHOWN(QString, verdict)
    /// The tallies that have been pooled, in words.
    SHOWN(QStringList, groups)

public:
    explicit Trial(QObject* parent = nullptr);

    static QStringList ids() { return Source::ids(); }
    static QStringList names();

    Q_INVOKABLE void setSource(const QString& id);
    Q_INVOKABLE void clear();
    Q_INVOKABLE void throwMore(int times);
    Q_INVOKABLE void stop();
    /// Loads a face; 0 for none, or -1 to decide in secret.
    Q_INVOKABLE void load(int face);
    /// Says how the dice are loaded.
    Q_INVOKABLE QString confess() const;
    /// Adds one group's counts from real dice, one for each bar.
    Q_INVOKABLE void addGroup(const QList<int>& counts);
    Q_INVOKABLE void removeGroup(int group);
    /// Counts the faces thrown so far in the game at the table.
    Q_INVOKABLE void watch(alfonsine::Table* table);
    /// These return why they failed, or nothing.
    Q_INVOKABLE QString saveCsv(const QUrl& file, alfonsine::Trial* beside) const;
    Q_INVOKABLE static QString savePng(const QImage& image, const QUrl& file);

signals:
    void changed();
    void sourceChanged();

private:
    void layGrid();
    void show();
    qint64 thrown() const;

    Source throwing_;
    Source::Counts counts_;
    std::vector<double> exact_;
    QList<QList<int>> tallies_;
    Worker solver_;
    Worker thrower_;
};

} // namespace alfonsine

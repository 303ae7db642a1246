#pragma once

#include "engine/astronomy/arrangement.h"
#include "table/heavens.h"

#include <QDate>
#include <QUrl>

namespace alfonsine {

struct PairRow {
    Q_GADGET
    ROLE(QString, first)
    ROLE(QString, second)
    ROLE(int, aspect)
    ROLE(QString, aspectName)
    ROLE(QString, description)
};

struct TintRow {
    Q_GADGET
    ROLE(QPointF, place)
    ROLE(int, gain)
    ROLE(QString, gainText)
};

/// The escaques board as an instrument: its planets can be dragged, run, or set to the sky of any day.
class Orrery : public QObject {
    Q_OBJECT
    QML_ELEMENT
    PART(alfonsine::Heavens, heavens)
    ROWS(PairRow, pairs)
    /// For the chosen planet, what entering each sign would win or cost.
    ROWS(TintRow, tints)
    SHOWN(int, chosen)
    /// Whether the planets stand as they did on `day`, which is a Julian day.
    SHOWN(bool, realSky)
    SHOWN(double, day)
    SHOWN(QString, date)
    SHOWN(QString, calendar)
    /// Those that seem to be going backwards.
    SHOWN(QString, retrograde)
    SHOWN(QString, problem)
    Q_PROPERTY(double firstDay READ firstDay CONSTANT)
    Q_PROPERTY(double lastDay READ lastDay CONSTANT)

public:
    explicit Orrery(QObject* parent = nullptr);

    static double firstDay();
    static double lastDay();

    Q_INVOKABLE void goHome();
    /// Choosing -1 chooses none.
    Q_INVOKABLE void choose(int planet);
    Q_INVOKABLE void drag(int planet, QPointF to);
    /// Moves a planet by whole spaces; by none, it settles in the middle of its space.
    Q_INVOKABLE void nudge(int planet, int spaces);
    /// Every planet moves as far as it does, on average, in so many turns.
    Q_INVOKABLE void run(double turns);
    Q_INVOKABLE void setDay(double day);
    Q_INVOKABLE void typeDate(const QString& typed);
    Q_INVOKABLE void setToday();
    /// The arrangement on the board as position text.
    Q_INVOKABLE QString position() const;
    /// Returns why it failed, or nothing.
    Q_INVOKABLE QString savePicture(const QUrl& file);

signals:
    void changed();

private:
    void rearrange(bool realSky);
    void traceTrails();

    Heavens::Longitudes longitudes_ = {};
};

} // namespace alfonsine

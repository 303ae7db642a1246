#pragma once

#include "art/canvas.h"
#include "engine/astronomy/heavens.h"
#include "models/rows.h"

#include <QPointF>

namespace alfonsine {

struct PlanetRow {
    Q_GADGET
    ROLE(QString, planet)
    ROLE(QString, description)
    /// In degrees. It is not wrapped round, so that a planet always slides the right way.
    ROLE(double, longitude)
    ROLE(double, orbit)
    ROLE(bool, present)
    ROLE(bool, chosen)
};

/// The planets on an escaques board and the aspects drawn between them, for the table and for the explorer.
class Heavens : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to a scene")
    ROWS(PlanetRow, planets)
    /// How long the latest change of place is to take.
    SHOWN(int, duration)
    Q_PROPERTY(double carrierSize READ carrierSize CONSTANT)

public:
    using Longitudes = std::array<double, astronomy::planetCount>;

    struct Aspect {
        Side from = 0;
        Side to = 0;
        Reason kind = Reason::None;
        bool operator==(const Aspect&) const = default;
    };

    static double carrierSize();
    /// In the board's own units.
    Q_INVOKABLE static QPointF placeOf(double radius, double longitude);

    void place(const Longitudes& longitudes, Bits present, Side chosen, int duration);
    void setAspects(const QList<Aspect>& aspects);

    /// What entering each sign would win or cost, to be shown as tints; and where the planets have lately been.
    void setTints(const QList<int>& gains);
    void setTrails(const QList<QPolygonF>& trails);

    /// Draws the tints, trails and aspects, in the board's own units.
    void paintLines(const art::Canvas& canvas) const;
    const QList<Aspect>& aspects() const { return aspects_; }
    QPointF placeOfPlanet(Side planet) const;

signals:
    void changed();
    /// The aspect lines need drawing again.
    void linesChanged();

private:
    QList<Aspect> aspects_;
    QList<int> tints_;
    QList<QPolygonF> trails_;
};

} // namespace alfonsine

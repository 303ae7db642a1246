#pragma once

#include "models/rows.h"
#include "text/lore.h"

namespace alfonsine {

struct AttributeRow {
    Q_GADGET
    ROLE(QString, name)
    /// In the portrait, from 0 to 1.
    ROLE(QPointF, place)
};

struct LandmarkRow {
    Q_GADGET
    ROLE(QString, name)
    ROLE(QPointF, place)
};

/// Says what a thing on an astronomical board is.
class Guidebook : public QObject {
    Q_OBJECT
    QML_ELEMENT
    /// One place for each sign, ring and element of the escaques board, for the keyboard.
    ROWS(LandmarkRow, landmarks)
    ROWS(AttributeRow, attributes)
    SHOWN(QString, title)
    SHOWN(QString, book)
    SHOWN(QString, general)
    SHOWN(QString, picture)

public:
    explicit Guidebook(QObject* parent = nullptr);

    /// A point in the escaques board's own units.
    Q_INVOKABLE void lookAt(QPointF point);
    Q_INVOKABLE void lookAtPlanet(int planet);
    /// A point in the seven-sided tables board's own units, and the space there or 0.
    Q_INVOKABLE void lookAtSevenSided(QPointF point, int space);

signals:
    void changed();

private:
    void begin();
    void tell(const text::Lore& lore, const QString& picture, const QList<AttributeRow>& attributes = {});

    bool sevenSided_ = false;
};

} // namespace alfonsine

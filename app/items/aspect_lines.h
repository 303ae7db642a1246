#pragma once

#include "table/heavens.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace alfonsine {

/// Draws the aspects of some heavens.
class AspectLines : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(alfonsine::Heavens* heavens READ heavens WRITE setHeavens NOTIFY changed)
    /// The part of the board that the item covers, in the board's own units.
    Q_PROPERTY(QRectF part MEMBER part_ NOTIFY changed)

public:
    explicit AspectLines(QQuickItem* parent = nullptr);

    Heavens* heavens() const { return heavens_; }
    void setHeavens(Heavens* heavens);
    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QPointer<Heavens> heavens_;
    QRectF part_;
};

} // namespace alfonsine

#pragma once

#include <QQuickPaintedItem>

namespace alfonsine {

/// One line of a graph: values from 0 to 1, spread evenly from left to right.
class Curve : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<double> values MEMBER values_ NOTIFY changed)
    Q_PROPERTY(QColor colour MEMBER colour_ NOTIFY changed)
    Q_PROPERTY(double thickness MEMBER thickness_ NOTIFY changed)

public:
    explicit Curve(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QList<double> values_;
    QColor colour_;
    double thickness_ = 2;
};

} // namespace alfonsine

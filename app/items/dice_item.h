#pragma once

#include <QQuaternion>
#include <QQuickPaintedItem>

namespace alfonsine {

/// Dice as solids, lying in a row or on their way there.
class DiceView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QList<int> pips MEMBER pips_ NOTIFY changed)
    Q_PROPERTY(int faces MEMBER faces_ NOTIFY changed)
    /// From 0, as the dice leave the hand, to 1, at rest.
    Q_PROPERTY(double progress MEMBER progress_ NOTIFY changed)
    /// Varies the way that they fall.
    Q_PROPERTY(int whim MEMBER whim_ NOTIFY changed)
    /// As bits by place in the row: dice that have been played, and dice that were not thrown this time.
    Q_PROPERTY(int spent MEMBER spent_ NOTIFY changed)
    Q_PROPERTY(int kept MEMBER kept_ NOTIFY changed)
    /// The colour in which values are written under dice that are not cubes; transparent for none.
    Q_PROPERTY(QColor captions MEMBER captions_ NOTIFY changed)

public:
    explicit DiceView(QQuickItem* parent = nullptr);

    /// Picks the dice up and turns them, by degrees about the screen's two axes.
    Q_INVOKABLE void turnOver(double across, double down);

    void paint(QPainter* painter) override;

signals:
    void changed();

private:
    QList<int> pips_;
    int faces_ = 6;
    double progress_ = 1;
    int whim_ = 0;
    int spent_ = 0;
    int kept_ = 0;
    QColor captions_ = Qt::transparent;
    QQuaternion handling_;
};

} // namespace alfonsine

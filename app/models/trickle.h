#pragma once

#include <QBasicTimer>
#include <QSortFilterProxyModel>
#include <QtQml/qqmlregistration.h>

namespace alfonsine {

/// Lets a model's rows through a few at a time, so that a long page shows its top before the rest has been made.
class Trickle : public QSortFilterProxyModel {
    Q_OBJECT
    QML_ELEMENT
    /// How many rows are there from the start.
    Q_PROPERTY(int atOnce MEMBER shown_ NOTIFY changed)
    /// How many more come between two frames.
    Q_PROPERTY(int step MEMBER step_ NOTIFY changed)

public:
    explicit Trickle(QObject* parent = nullptr);
    ~Trickle() override;

    /// Whether any page is still filling.
    static bool anyFlowing() { return flowing_ != 0; }

signals:
    void changed();

protected:
    bool filterAcceptsRow(int row, const QModelIndex& /*parent*/) const override { return row < shown_; }
    void timerEvent(QTimerEvent* event) override;

private:
    static inline int flowing_ = 0;

    int shown_ = 0;
    int step_ = 1;
    QBasicTimer timer_;
};

} // namespace alfonsine

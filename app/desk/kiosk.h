#pragma once

#include "desk/desk.h"

namespace alfonsine {

/// While it is active, starts the open page afresh once visitors have used it and gone.
class Kiosk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(bool active MEMBER active_ NOTIFY changed)
    Q_PROPERTY(alfonsine::Desk* desk MEMBER desk_ NOTIFY changed)
    Q_PROPERTY(int patience MEMBER patience_ NOTIFY changed)
    Q_PROPERTY(QString home MEMBER home_ NOTIFY homeChanged)

public:
    explicit Kiosk(QObject* parent = nullptr);

signals:
    void changed();
    void homeChanged();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;

    bool active_ = false;
    /// The page that the first visitor found. In the library, each visitor chooses a game.
    QString home_;
    Desk* desk_ = nullptr;
    /// In milliseconds.
    int patience_ = 180'000;
    QTimer idle_;
};

} // namespace alfonsine

#pragma once

#include "engine/players/review.h"
#include "models/worker.h"
#include "table/scene.h"

#include <QColor>

namespace alfonsine {

struct CurveRow {
    Q_GADGET
    ROLE(QString, name)
    ROLE(QString, picture)
    ROLE(QColor, colour)
    /// The seat's chance at each moment.
    ROLE(QList<double>, values)
    ROLE(QString, wit)
    ROLE(QString, luck)
};

struct SlipRow {
    Q_GADGET
    ROLE(QString, words)
};

/// The review of the game at the table: how the chances swung, the worst plays, and wit against luck.
class ReviewScene : public alfonsine::Scene {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the table")
    ROWS(CurveRow, curves)
    ROWS(SlipRow, slips)
    SHOWN(bool, open)
    SHOWN(bool, working)
    SHOWN(QString, caption)
    SHOWN(QString, summary)
    /// How far along the curves the table stands, from 0 to 1.
    SHOWN(double, along)

public:
    using Scene::Scene;

    Q_INVOKABLE void start();
    Q_INVOKABLE void close();
    Q_INVOKABLE void goAlong(double along);
    Q_INVOKABLE void goToSlip(int row);

signals:
    void cursorWanted(int cursor);
    void adviceFound(const std::vector<alfonsine::Advice>& advice);

private:
    void begin() override { close(); }
    void present(const Event& event, int duration) override;
    void show(bool jumped) override;
    void describe();

    Review review_;
    /// Its advice waits until the table is there, since going back may have to be confirmed.
    std::optional<Review::Slip> sought_;
    Worker worker_;
};

} // namespace alfonsine

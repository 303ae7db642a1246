#pragma once

#include "desk/options_form.h"
#include "engine/players/simulation.h"

#include <QColor>

namespace alfonsine {

struct ShareRow {
    Q_GADGET
    ROLE(QString, planet)
    ROLE(QString, name)
    ROLE(QColor, colour)
    ROLE(double, share)
    /// Half the width of its 95% interval.
    ROLE(double, margin)
    ROLE(QString, words)
};

/// "Is it fair?": each planet's share of the wins over many games of escaques.
class Fairness : public QObject {
    Q_OBJECT
    QML_ELEMENT
    PART(alfonsine::OptionsForm, options)
    ROWS(ShareRow, shares)
    SHOWN(bool, running)
    SHOWN(QString, caption)

public:
    explicit Fairness(QObject* parent = nullptr);

    Q_INVOKABLE void run(const QString& position);
    Q_INVOKABLE void stop();
    /// Drops the figures if they are those of another position.
    Q_INVOKABLE void follow(const QString& position);

signals:
    void changed();

private:
    void clear();
    void show(const Tally& tally);

    QString position_;
    Tally shown_;
    Worker worker_;
};

} // namespace alfonsine

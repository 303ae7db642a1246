#pragma once

#include "table/scene.h"

namespace alfonsine {

/// The dice that lie on the table, in the terms of `DiceView`.
class Tray : public alfonsine::Scene {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the table")
    SHOWN(QList<int>, pips)
    SHOWN(int, faces)
    SHOWN(int, whim)
    SHOWN(int, spent)
    SHOWN(int, kept)
    /// False while the dice only wait to be thrown for the first time.
    SHOWN(bool, thrown)
    /// For a screen reader.
    SHOWN(QString, description)

public:
    using Scene::Scene;

signals:
    void cast(int duration);

private:
    void present(const Event& event, int duration) override;
    void show(bool jumped) override;
    void lay(size_t action);
};

QList<int> pipsOf(const Throw& dice);

} // namespace alfonsine

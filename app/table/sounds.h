#pragma once

#include "table/scene.h"

#include <QHash>

class QSoundEffect;

namespace alfonsine {

/// Gives beats their sounds. Without an audio device it stays silent.
class Sounds : public alfonsine::Scene {
    Q_OBJECT

public:
    using Scene::Scene;

private:
    void present(const Event& event, int duration) override;
    void show(bool /*jumped*/) override {}
    void play(const QString& name);

    QHash<QString, QSoundEffect*> effects_;
};

} // namespace alfonsine

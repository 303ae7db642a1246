#include "table/sounds.h"

#include "desk/preferences.h"

#include <QAudioDevice>
#include <QMediaDevices>
#include <QSoundEffect>

namespace alfonsine {

void Sounds::present(const Event& event, int duration) {
    if (duration == 0 || Preferences::instance().muted)
        return;
    switch (event.kind) {
    case Event::Kind::Threw: play("dice"); break;
    case Event::Kind::Moved:
    case Event::Kind::BroughtDown:
    case Event::Kind::PlanetMoved:
    case Event::Kind::Hit:
    case Event::Kind::Captured: QTimer::singleShot(duration * 3 / 4, this, [this] { play("man"); }); break;
    case Event::Kind::Paid: play("counters"); break;
    case Event::Kind::GameOver: play("win"); break;
    default: break;
    }
}

void Sounds::play(const QString& name) {
    static const bool audible = !QMediaDevices::audioOutputs().isEmpty();
    if (!audible)
        return;
    QSoundEffect*& effect = effects_[name];
    if (effect == nullptr) {
        effect = new QSoundEffect(this);
        effect->setSource(QUrl("qrc:/sounds/" + name + ".wav"));
    }
    effect->play();
}

} // namespace alfonsine

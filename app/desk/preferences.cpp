#include "desk/preferences.h"

#include <QMetaProperty>
#include <QSettings>

namespace alfonsine {
namespace {

void forEachPreference(const auto& visit) {
    const QMetaObject& meta = Preferences::staticMetaObject;
    QSettings settings;
    settings.beginGroup("preferences");
    for (int index = meta.propertyOffset(); index < meta.propertyCount(); ++index)
        visit(settings, meta.property(index));
}

} // namespace

Preferences::Preferences() {
    forEachPreference([this](const QSettings& settings, const QMetaProperty& property) {
        property.write(this, settings.value(property.name(), property.read(this)));
    });
    speed = std::clamp(speed, 0, instant);
    textScale = std::clamp(textScale, 1.0, 2.0);
    for (const auto signal : {&Preferences::changed, &Preferences::lookChanged, &Preferences::languageChanged})
        connect(this, signal, this, &Preferences::save);
}

Preferences& Preferences::instance() {
    static Preferences preferences;
    return preferences;
}

Preferences* Preferences::create(QQmlEngine* /*qml*/, QJSEngine* /*js*/) {
    QJSEngine::setObjectOwnership(&instance(), QJSEngine::CppOwnership);
    return &instance();
}

int Preferences::paced(int milliseconds) const {
    constexpr std::array percent = {170, 100, 50, 0};
    return milliseconds * percent.at(speed) / 100;
}

void Preferences::save() const {
    forEachPreference([this](QSettings& settings, const QMetaProperty& property) {
        settings.setValue(property.name(), property.read(this));
    });
}

} // namespace alfonsine

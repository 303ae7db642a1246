#pragma once

#include <QObject>
#include <QQmlEngine>

namespace alfonsine {

/// The user's settings. Every property is remembered under its own name.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    /// From 0, slow, to 3, instant.
    Q_PROPERTY(int speed MEMBER speed NOTIFY changed)
    Q_PROPERTY(bool reducedMotion MEMBER reducedMotion NOTIFY changed)
    Q_PROPERTY(bool muted MEMBER muted NOTIFY changed)
    Q_PROPERTY(bool playForced MEMBER playForced NOTIFY changed)
    Q_PROPERTY(bool throwUnasked MEMBER throwUnasked NOTIFY changed)
    Q_PROPERTY(bool tutor MEMBER tutor NOTIFY changed)
    Q_PROPERTY(bool showOdds MEMBER showOdds NOTIFY changed)
    Q_PROPERTY(bool showHistory MEMBER showHistory NOTIFY changed)
    Q_PROPERTY(bool showSeats MEMBER showSeats NOTIFY changed)
    Q_PROPERTY(bool showNumbers MEMBER showNumbers NOTIFY changed)
    Q_PROPERTY(bool showPips MEMBER showPips NOTIFY changed)
    Q_PROPERTY(bool showRoute MEMBER showRoute NOTIFY changed)
    Q_PROPERTY(bool flipped MEMBER flipped NOTIFY changed)
    Q_PROPERTY(bool useGpu MEMBER useGpu NOTIFY changed)
    // Much is bound to these, so they have a signal of their own.
    Q_PROPERTY(bool highContrast MEMBER highContrast NOTIFY lookChanged)
    Q_PROPERTY(double textScale MEMBER textScale NOTIFY lookChanged)
    /// "en", "es", or empty to follow the system.
    Q_PROPERTY(QString language MEMBER language NOTIFY languageChanged)

public:
    static constexpr int instant = 3;

    static Preferences& instance();
    static Preferences* create(QQmlEngine* qml, QJSEngine* js);

    /// Runs `reword` whenever another language has been installed, for as long as `owner` lives.
    template <class Owner>
    static void onNewLanguage(Owner* owner, auto reword) {
        connect(&instance(), &Preferences::languageChanged, owner, reword, Qt::QueuedConnection);
    }

    /// How long something that takes `milliseconds` at the usual speed takes at the chosen one.
    int paced(int milliseconds) const;

    int speed = 1;
    bool reducedMotion = false;
    bool muted = false;
    bool playForced = false;
    bool throwUnasked = false;
    bool tutor = false;
    bool showOdds = true;
    bool showHistory = true;
    bool showSeats = true;
    bool showNumbers = true;
    bool showPips = false;
    bool showRoute = false;
    bool flipped = false;
    bool useGpu = false;
    bool highContrast = false;
    double textScale = 1;
    QString language;

signals:
    void changed();
    void lookChanged();
    void languageChanged();

private:
    Preferences();
    void save() const;
};

} // namespace alfonsine

#pragma once

#include "desk/desk.h"

#include <QQmlApplicationEngine>
#include <QQuickWindow>
#include <QTranslator>

namespace alfonsine {

/// The program's window with its QML engine and its language, for `main` and for the tests.
class Window : public QObject {
public:
    /// Chooses the renderer and the type. The application must exist, and no window may have been made.
    static void prepare();

    /// A language given here holds until the user picks another.
    explicit Window(const QString& language = {});

    Desk& desk() { return *desk_; }
    /// Opens the window on whatever page the desk is at.
    QQuickWindow& show(bool kiosk = false);

private:
    void speak(const QString& language);

    QTranslator ownWords_;
    QTranslator qtWords_;
    QQmlApplicationEngine engine_;
    Desk* desk_ = nullptr;
};

} // namespace alfonsine

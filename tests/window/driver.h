#pragma once

#include "desk/desk.h"
#include "desk/preferences.h"
#include "desk/window.h"

#include <QGuiApplication>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTemporaryDir>

namespace alfonsine::test {

/// The application, with settings and autosaves in a folder of its own, and with every warning kept.
class Sandbox {
public:
    Sandbox(int& argc, char** argv);

    static QStringList takeWarnings();

private:
    QTemporaryDir home_;
    std::optional<QGuiApplication> application_;
};

/// Works the real window as a user would, with clicks and keys. Controls are found by what a screen reader would call
/// them, or else by object name; one that is not there is thrown as `std::runtime_error`.
class Driver {
public:
    explicit Driver(QSize size = {1280, 800}, const QString& language = "en", bool kiosk = false);

    Desk& desk() { return window_.desk(); }
    Table& table() { return *desk().table(); }
    const Playthrough& playthrough() { return table().session().playthrough(); }
    const Game& game() { return playthrough().game(); }
    QQuickWindow& view() { return *view_; }

    /// Starts a game written as its id and options, such as "azar reading=manuscript", from its first throw for the
    /// lead.
    void start(const QString& game, int seats = 0, const std::string& seed = "test");
    void start(const Setup& setup, const std::string& seed = "test");

    /// What is in sight or can be scrolled to: in the topmost dialog, if one is open.
    QList<QQuickItem*> items() const;
    static QString nameOf(QQuickItem* item);
    /// A name that ends in * need only begin so.
    QQuickItem* find(const QString& name) const;
    QQuickItem& get(const QString& name) const;
    QString textOf(const QString& name) const;
    bool says(const QString& words) const;

    QPoint reach(QQuickItem& item);
    QPoint reach(const QString& name) { return reach(get(name)); }
    void click(const QString& name) { click(reach(name)); }
    void click(QPoint point, Qt::MouseButton button = Qt::LeftButton);
    void drag(QPoint from, QPoint to);
    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
    void type(const QString& text);
    /// Presses Tab until that control has the focus.
    void tabTo(const QString& name);
    /// Answers the open file dialog.
    void chooseFile(const QString& path);

    /// Waits until the workers are done and the screen shows all that they brought.
    void settle();
    void waitUntil(const std::function<bool()>& done);
    QImage picture();

private:
    Window window_;
    QQuickWindow* view_;
};

} // namespace alfonsine::test

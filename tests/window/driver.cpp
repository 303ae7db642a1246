#include "driver.h"

#include "engine/core/tokens.h"
#include "models/trickle.h"

#include <QAccessible>
#include <QTest>
#include <QThreadPool>

#include <iostream>
#include <mutex>

namespace alfonsine::test {
namespace {

std::mutex warningsLock;
QStringList warnings;

void keepWarning(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    const std::scoped_lock guard(warningsLock);
    // The offscreen platform remarks on what it cannot do with a window.
    if (type != QtDebugMsg && type != QtInfoMsg && !message.startsWith("This plugin does not support"))
        warnings << message;
    if (type == QtFatalMsg)
        std::cerr << warnings.join('\n').toStdString() << '\n';
}

void gather(QQuickItem* item, QList<QQuickItem*>& found) {
    if (!item->isVisible())
        return;
    if (item->inherits("QQuickPopupItem") && !item->parent()->inherits("QQuickToolTip"))
        found.clear();
    found << item;
    QList<QQuickItem*> children = item->childItems();
    std::ranges::stable_sort(children, {}, &QQuickItem::z);
    for (QQuickItem* child : std::as_const(children))
        gather(child, found);
}

} // namespace

Sandbox::Sandbox(int& argc, char** argv) {
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR", "HOME"})
        qputenv(folder, home_.path().toLocal8Bit());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setOrganizationName("Alfonsine");
    QCoreApplication::setApplicationName("Alfonsine");
    qInstallMessageHandler(keepWarning);
    application_.emplace(argc, argv);
    Window::prepare();
    Preferences::instance().speed = Preferences::instant;
    Preferences::instance().muted = true;
}

QStringList Sandbox::takeWarnings() {
    const std::scoped_lock guard(warningsLock);
    warnings.removeDuplicates();
    return std::exchange(warnings, {});
}

Driver::Driver(QSize size, const QString& language, bool kiosk) : window_(language), view_(&window_.show(kiosk)) {
    view_->resize(size);
    view_->requestActivate();
    waitUntil([this] { return view_->isActive(); });
}

void Driver::start(const QString& game, int seats, const std::string& seed) {
    const std::string written = game.toStdString();
    const auto parts = words(written);
    start({std::string(parts[0]), parseOptions({parts.begin() + 1, parts.end()}),
           seats != 0 ? seats : listingOf(parts[0]).usualSeats()},
          seed);
}

void Driver::start(const Setup& setup, const std::string& seed) {
    desk().form()->setRoomSeed(seed);
    desk().start(setup);
    settle();
}

QList<QQuickItem*> Driver::items() const {
    QList<QQuickItem*> found;
    gather(view_->contentItem(), found);
    return found;
}

QString Driver::nameOf(QQuickItem* item) {
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(item);
    return face != nullptr ? face->text(QAccessible::Name) : QString();
}

QQuickItem* Driver::find(const QString& name) const {
    QQuickItem* label = nullptr;
    for (QQuickItem* item : items()) {
        const bool named = name.endsWith('*') ? nameOf(item).startsWith(name.chopped(1)) : nameOf(item) == name;
        if (item->objectName() == name || (named && !item->inherits("QQuickText")))
            return item;
        if (named && label == nullptr)
            label = item;
    }
    return label;
}

QQuickItem& Driver::get(const QString& name) const {
    QQuickItem* item = find(name);
    if (item == nullptr)
        throw std::runtime_error("“" + name.toStdString() + "” is not on the screen");
    return *item;
}

QString Driver::textOf(const QString& name) const {
    return get(name).property("text").toString();
}

bool Driver::says(const QString& words) const {
    return std::ranges::any_of(items(), [&](QQuickItem* item) {
        return item->inherits("QQuickText") && item->property("text").toString().contains(words);
    });
}

QPoint Driver::reach(QQuickItem& item) {
    const QPointF middle = item.boundingRect().center();
    for (QQuickItem* outer = item.parentItem(); outer != nullptr; outer = outer->parentItem()) {
        if (const QPointF seen = item.mapToItem(outer, middle);
            outer->inherits("QQuickFlickable") && !outer->contains(seen)) {
            const double most = outer->property("contentHeight").toDouble() - outer->height();
            outer->setProperty("contentY", std::max(0.0, std::min(most, outer->property("contentY").toDouble() +
                                                                            seen.y() - outer->height() / 2)));
        }
    }
    return item.mapToScene(middle).toPoint();
}

void Driver::click(QPoint point, Qt::MouseButton button) {
    QTest::mouseClick(view_, button, {}, point);
    settle();
}

void Driver::drag(QPoint from, QPoint to) {
    QTest::mousePress(view_, Qt::LeftButton, {}, from);
    for (int quarter = 1; quarter <= 4; ++quarter)
        QTest::mouseMove(view_, from + (to - from) * quarter / 4);
    QTest::mouseRelease(view_, Qt::LeftButton, {}, to);
    settle();
}

void Driver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(view_, key, modifiers);
    settle();
}

void Driver::type(const QString& text) {
    for (const QChar letter : text)
        QTest::sendKeyEvent(QTest::Click, view_,
                            letter == '\n' ? Qt::Key_Return : static_cast<Qt::Key>(letter.toUpper().unicode()),
                            QString(letter), {});
    settle();
}

void Driver::tabTo(const QString& name) {
    const QQuickItem& wanted = get(name);
    for (int presses = 0; !wanted.hasActiveFocus(); ++presses) {
        if (presses == 400)
            throw std::runtime_error("Tab never reaches “" + name.toStdString() + "”");
        QTest::keyClick(view_, Qt::Key_Tab);
    }
    settle();
}

void Driver::chooseFile(const QString& path) {
    tabTo("File name");
    press(Qt::Key_A, Qt::ControlModifier);
    type(path + '\n');
}

void Driver::settle() {
    QThreadPool& workers = *QThreadPool::globalInstance();
    for (int quiet = 0; quiet < 3; ++quiet) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        // Layout waits for a frame, so one is asked for now.
        QEvent frame(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(view_, &frame);
        if (workers.activeThreadCount() != 0 || Trickle::anyFlowing() ||
            (table().session().busy() && Preferences::instance().speed == Preferences::instant))
            quiet = -1;
        workers.waitForDone(20);
    }
}

void Driver::waitUntil(const std::function<bool()>& done) {
    if (!QTest::qWaitFor(done, 300'000))
        throw std::runtime_error("What was waited for never happened");
    settle();
}

QImage Driver::picture() {
    settle();
    return view_->grabWindow();
}

} // namespace alfonsine::test

#include "desk/kiosk.h"

#include <QCoreApplication>

namespace alfonsine {

Kiosk::Kiosk(QObject* parent) : QObject(parent) {
    idle_.setSingleShot(true);
    connect(&idle_, &QTimer::timeout, this,
            [this] { home_ == "Library" ? desk_->go("Library") : desk_->startAfresh(); });
    connect(this, &Kiosk::changed, this, [this] {
        idle_.stop();
        setProperty("home", QString());
        if (active_)
            QCoreApplication::instance()->installEventFilter(this);
        else
            QCoreApplication::instance()->removeEventFilter(this);
    });
}

bool Kiosk::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->isInputEvent() && event->spontaneous()) {
        if (home_.isEmpty())
            setProperty("home", desk_->page());
        idle_.start(patience_);
    }
    return false;
}

} // namespace alfonsine

#include "models/worker.h"

#include <QCoreApplication>

namespace alfonsine {

bool Worker::Line::wanted() const {
    const std::scoped_lock guard(handOver_);
    return *receiver_ != nullptr;
}

void Worker::Line::send(std::function<void()> act) const {
    const auto ifWanted = [line = *this, act = std::move(act)] {
        if (line.wanted())
            act();
    };
    const std::scoped_lock guard(handOver_);
    if (*receiver_ != nullptr)
        QMetaObject::invokeMethod(*receiver_, ifWanted, Qt::QueuedConnection);
}

QThreadPool& Worker::pool() {
    static QThreadPool threads;
    // Jobs draw with the application's fonts, so they must end before it does.
    [[maybe_unused]] static const bool stopsInTime = (qAddPostRoutine([] { threads.waitForDone(); }), true);
    return threads;
}

void Worker::drop() {
    const std::scoped_lock guard(handOver_);
    *line_.receiver_ = nullptr;
}

} // namespace alfonsine

#include "models/worker.h"

namespace alfonsine {

bool Worker::Line::wanted() const {
    const std::scoped_lock guard(shared_->lock);
    return shared_->receiver != nullptr;
}

void Worker::Line::send(std::function<void()> act) const {
    const auto ifWanted = [line = *this, act = std::move(act)] {
        if (line.wanted())
            act();
    };
    const std::scoped_lock guard(shared_->lock);
    if (shared_->receiver != nullptr)
        QMetaObject::invokeMethod(shared_->receiver, ifWanted, Qt::QueuedConnection);
}

void Worker::drop() {
    const std::scoped_lock guard(line_.shared_->lock);
    line_.shared_->receiver = nullptr;
}

} // namespace alfonsine

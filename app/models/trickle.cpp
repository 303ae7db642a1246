#include "models/trickle.h"

namespace alfonsine {

Trickle::Trickle(QObject* parent) : QSortFilterProxyModel(parent) {
    ++flowing_;
    timer_.start(10, this);
    connect(this, &Trickle::changed, this, &Trickle::invalidate);
}

Trickle::~Trickle() {
    flowing_ -= timer_.isActive() ? 1 : 0;
}

void Trickle::timerEvent(QTimerEvent* /*event*/) {
    shown_ += step_;
    if (sourceModel() == nullptr || shown_ >= sourceModel()->rowCount()) {
        shown_ = std::numeric_limits<int>::max();
        timer_.stop();
        --flowing_;
    }
    invalidateRowsFilter();
}

} // namespace alfonsine

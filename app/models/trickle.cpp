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
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
    beginFilterChange();
#endif
    shown_ += step_;
    if (sourceModel() == nullptr || shown_ >= sourceModel()->rowCount()) {
        shown_ = std::numeric_limits<int>::max();
        timer_.stop();
        --flowing_;
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
    endFilterChange(Direction::Rows);
#else
    invalidateRowsFilter();
#endif
}

} // namespace alfonsine

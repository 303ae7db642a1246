#pragma once

#include <QQuickItem>

namespace alfonsine::test {

/// Where, among items on the screen, text does not fit its place, runs out of the window, or lies over a neighbour.
QStringList blemishesIn(const QList<QQuickItem*>& items);

} // namespace alfonsine::test

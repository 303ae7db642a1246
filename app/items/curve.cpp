#include "items/curve.h"

#include "art/canvas.h"

namespace alfonsine {

Curve::Curve(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &Curve::changed, this, [this] { update(); });
}

void Curve::paint(QPainter* painter) {
    const QRectF area = boundingRect().adjusted(thickness_, thickness_, -thickness_, -thickness_);
    // More points than pixels would only cost time.
    const qsizetype points = std::min(values_.size(), static_cast<qsizetype>(area.width() / 2));
    QPolygonF line;
    for (qsizetype point = 0; points > 1 && point < points; ++point)
        line << QPointF(area.left() + area.width() * static_cast<double>(point) / static_cast<double>(points - 1),
                        area.bottom() - area.height() * values_[point * (values_.size() - 1) / (points - 1)]);
    const art::Canvas canvas(*painter, art::Finish::Painted);
    if (colour_.lightnessF() > 0.55)
        canvas.line(art::polyline(line), art::pigment::ink, 1.8 * thickness_);
    canvas.line(art::polyline(line), colour_, thickness_);
}

} // namespace alfonsine

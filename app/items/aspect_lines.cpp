#include "items/aspect_lines.h"

namespace alfonsine {

AspectLines::AspectLines(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &AspectLines::changed, this, [this] { update(); });
}

void AspectLines::setHeavens(Heavens* heavens) {
    if (heavens_ != nullptr)
        heavens_->disconnect(this);
    heavens_ = heavens;
    if (heavens != nullptr)
        connect(heavens, &Heavens::linesChanged, this, [this] { update(); });
    emit changed();
}

void AspectLines::paint(QPainter* painter) {
    if (heavens_ == nullptr || part_.isEmpty())
        return;
    const art::Canvas canvas(*painter, art::Finish::Painted);
    painter->scale(width() / part_.width(), height() / part_.height());
    painter->translate(-part_.topLeft());
    heavens_->paintLines(canvas);
}

} // namespace alfonsine

#include "blemishes.h"

#include <QQuickWindow>

namespace alfonsine::test {
namespace {

QString firstWordsIn(const QQuickItem& item) {
    QString words = item.property("text").toString().left(40);
    for (const QQuickItem* child : item.childItems())
        if (words.isEmpty() && child->isVisible())
            words = firstWordsIn(*child);
    return words;
}

QRectF placeOf(const QQuickItem& item) {
    return item.mapRectToScene(item.boundingRect());
}

bool spills(const QQuickItem& text) {
    constexpr double slack = 3;
    const double height = text.property("contentHeight").toDouble();
    // A single line may lose the air above and below its letters.
    const double spare = text.property("lineCount").toInt() == 1 ? height / 4 : slack;
    return text.property("contentWidth").toDouble() > text.width() + slack || height > text.height() + spare;
}

bool isOutOfReach(const QQuickItem& text) {
    bool scrolls = false;
    for (const QQuickItem* outer = &text; outer != nullptr; outer = outer->parentItem())
        scrolls = scrolls || (outer->inherits("QQuickFlickable") && outer->clip());
    const QPointF middle = text.mapToScene({text.width() / 2, text.height() / 2});
    const double right = text.mapToScene({text.width(), 0}).x();
    return right > text.window()->width() + 1 || (!scrolls && middle.y() > text.window()->height());
}

} // namespace

QStringList blemishesIn(const QList<QQuickItem*>& items) {
    QStringList found;
    for (const QQuickItem* item : items) {
        if (item->inherits("QQuickText") && !firstWordsIn(*item).trimmed().isEmpty() &&
            (spills(*item) || isOutOfReach(*item)))
            found << "“" + firstWordsIn(*item) + "” does not fit";
        const QList<QQuickItem*> children = item->inherits("QQuickLayout") ? item->childItems() : QList<QQuickItem*>();
        for (qsizetype first = 0; first < children.size(); ++first) {
            const double middle = children[first]->y() + children[first]->height() / 2;
            if (children[first]->isVisible() && !firstWordsIn(*children[first]).isEmpty() &&
                (middle < 0 || middle > item->height()))
                found << "“" + firstWordsIn(*children[first]) + "” has slipped out of its place";
            for (qsizetype second = first + 1; second < children.size() && children[first]->isVisible(); ++second) {
                const QRectF shared = placeOf(*children[first]) & placeOf(*children[second]);
                if (children[second]->isVisible() &&
                    std::min(shared.width(), shared.height()) > item->window()->height() / 60.0)
                    found << "“" + firstWordsIn(*children[first]) + "” lies over “" + firstWordsIn(*children[second]) +
                                 "”";
            }
        }
    }
    return found;
}

} // namespace alfonsine::test

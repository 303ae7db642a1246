#include "items/art_item.h"

#include "art/gallery.h"
#include "desk/preferences.h"

#include <QCache>
#include <QLocale>
#include <QQuickWindow>
#include <QSGImageNode>

#include <mutex>

namespace alfonsine {
namespace {

struct Order {
    QString name;
    QSize pixels;
    QRectF part;
    bool plain = false;

    QString key() const {
        return QString::asprintf("%d %d %d %g %g %g ", pixels.width(), pixels.height(), static_cast<int>(plain),
                                 part.x(), part.y(), part.width()) +
               QLocale().name() + name;
    }
};

/// Small pictures are wanted many times over: thirty men are two pictures.
class SmallPictures {
public:
    static QImage find(const QString& key) {
        const std::scoped_lock guard(lock);
        const QImage* image = images.object(key);
        return image != nullptr ? *image : QImage();
    }

    static void keep(const QString& key, const QImage& image) {
        const std::scoped_lock guard(lock);
        if (image.sizeInBytes() < images.maxCost() / 16)
            images.insert(key, new QImage(image), image.sizeInBytes());
    }

private:
    static inline std::mutex lock;
    static inline QCache<QString, QImage> images{3 << 20};
};

QImage draw(const Order& order) {
    if (QImage known = SmallPictures::find(order.key()); !known.isNull())
        return known;
    QImage image(order.pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    const QSizeF whole(image.width() / order.part.width(), image.height() / order.part.height());
    const QPointF corner(-order.part.x() * whole.width(), -order.part.y() * whole.height());
    art::pictureOf(order.name, whole)
        .paintInto(art::Canvas(painter, order.plain ? art::Finish::Plain : art::Finish::Painted), {corner, whole});
    painter.end();
    SmallPictures::keep(order.key(), image);
    return image;
}

} // namespace

Art::Art(QQuickItem* parent) : QQuickItem(parent) {
    setFlag(ItemHasContents);
    connect(this, &Art::wantChanged, this, &QQuickItem::polish);
    connect(this, &QQuickItem::visibleChanged, this, &QQuickItem::polish);
    Preferences::onNewLanguage(this, &QQuickItem::polish);
}

void Art::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickItem::geometryChange(now, before);
    if (now.size() != before.size()) {
        polish();
        update();
    }
}

void Art::itemChange(ItemChange change, const ItemChangeData& data) {
    QQuickItem::itemChange(change, data);
    if (change == ItemDevicePixelRatioHasChanged || change == ItemSceneChange)
        polish();
}

void Art::updatePolish() {
    const Order order = {name_, (size() * window()->effectiveDevicePixelRatio()).toSize(), part_, plain_};
    if (!isVisible() || order.key() == wanted_)
        return;
    wanted_ = order.key();
    const auto show = [this](const QImage& image) {
        image_ = image;
        imageIsNew_ = true;
        setReady(true);
        update();
    };
    worker_.drop();
    if (const QImage known = SmallPictures::find(wanted_);
        !known.isNull() || name_.isEmpty() || order.pixels.isEmpty()) {
        show(known);
        return;
    }
    setReady(false);
    worker_.start([order](const Worker::Line&) { return draw(order); }, show);
}

void Art::setReady(bool ready) {
    if (std::exchange(ready_, ready) != ready)
        emit readyChanged();
}

QSGNode* Art::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/) {
    if (old != nullptr && imageIsNew_) {
        delete old;
        old = nullptr;
    }
    imageIsNew_ = false;
    if (image_.isNull())
        return old;
    auto* node = dynamic_cast<QSGImageNode*>(old);
    if (node == nullptr) {
        node = window()->createImageNode();
        node->setOwnsTexture(true);
        node->setTexture(window()->createTextureFromImage(image_));
        node->setSourceRect(image_.rect());
        node->setFiltering(QSGTexture::Linear);
    }
    // A picture of the right size is shown pixel for pixel, even if the item's own size is a fraction off.
    const QSizeF natural = QSizeF(image_.size()) / window()->effectiveDevicePixelRatio();
    const bool fits = std::abs(natural.width() - width()) < 1 && std::abs(natural.height() - height()) < 1;
    node->setRect({{}, fits ? natural : size()});
    return node;
}

} // namespace alfonsine

#pragma once

#include "models/worker.h"

#include <QImage>
#include <QQuickItem>

namespace alfonsine {

/// Shows a picture of `art::pictureOf`, drawn off the window's thread at the size that it has on the screen.
/// While a new size is being drawn, the old one is stretched to fit.
class Art : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QString name MEMBER name_ NOTIFY wantChanged)
    /// Without grain and soft shadows, for a projector.
    Q_PROPERTY(bool plain MEMBER plain_ NOTIFY wantChanged)
    /// The part of the whole picture that the item shows, from 0 to 1.
    Q_PROPERTY(QRectF part MEMBER part_ NOTIFY wantChanged)
    Q_PROPERTY(bool ready READ ready NOTIFY readyChanged)

public:
    explicit Art(QQuickItem* parent = nullptr);

    bool ready() const { return ready_; }

signals:
    void wantChanged();
    void readyChanged();

protected:
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    void setReady(bool ready);

    QString name_;
    bool plain_ = false;
    QRectF part_ = {0, 0, 1, 1};
    QString wanted_;
    QImage image_;
    bool imageIsNew_ = false;
    bool ready_ = false;
    Worker worker_;
};

} // namespace alfonsine

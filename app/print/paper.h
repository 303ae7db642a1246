#pragma once

#include "art/gallery.h"

#include <QBuffer>
#include <QPageSize>
#include <QPdfWriter>

namespace alfonsine::print {

/// A vector PDF in the making, measured in millimetres from the corner of its margins.
class Paper {
public:
    Paper(const QString& title, QPageSize::PageSizeId size, art::Finish finish);

    const art::Canvas& canvas() const { return *canvas_; }
    QRectF area() const { return {{}, writer_.pageLayout().paintRect(QPageLayout::Millimeter).size()}; }
    /// Starts the first page, or the next.
    void turnPage();
    /// Sets rich text in `box`, in the largest type up to `points` at which it fits, and returns the height used.
    double write(const QString& html, const QRectF& box, double points) const;
    /// Throws `text::Failure`.
    void saveAs(const QString& path);

private:
    QBuffer bytes_;
    QPdfWriter writer_;
    QPainter painter_;
    std::optional<art::Canvas> canvas_;
    bool begun_ = false;
};

/// As a PDF if the name says so, and otherwise as a PNG. Throws `text::Failure`.
void savePicture(const art::Picture& picture, const QString& path);
void savePng(const QImage& image, const QString& path);

} // namespace alfonsine::print

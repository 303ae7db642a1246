#include "print/paper.h"

#include "files/files.h"

#include <QAbstractTextDocumentLayout>
#include <QFileInfo>
#include <QTextDocument>

namespace alfonsine::print {

Paper::Paper(const QString& title, QPageSize::PageSizeId size, art::Finish finish) : writer_(&bytes_) {
    constexpr double margin = 10;
    bytes_.open(QIODevice::WriteOnly);
    writer_.setTitle(title);
    writer_.setCreator("Alfonsine");
    writer_.setPageSize(QPageSize(size));
    writer_.setPageMargins({margin, margin, margin, margin}, QPageLayout::Millimeter);
    painter_.begin(&writer_);
    const double dotsPerMillimetre = writer_.resolution() / 25.4;
    painter_.scale(dotsPerMillimetre, dotsPerMillimetre);
    canvas_.emplace(painter_, finish);
}

void Paper::turnPage() {
    if (std::exchange(begun_, true))
        writer_.newPage();
}

double Paper::write(const QString& html, const QRectF& box, double points) const {
    // Laid out in tenths of a point, since type is sized in whole units.
    constexpr double unit = 25.4 / 720;
    QTextDocument document;
    document.setDocumentMargin(0);
    document.setUseDesignMetrics(true);
    document.setTextWidth(box.width() / unit);
    QFont font;
    font.setHintingPreference(QFont::PreferNoHinting);
    auto size = static_cast<int>(10 * points);
    do {
        font.setPixelSize(size);
        document.setDefaultFont(font);
        document.setHtml(html);
        size -= 4;
    } while (document.size().height() * unit > box.height() && size > 40);
    canvas().at(box.topLeft(), 0, [&] {
        canvas().painter().scale(unit, unit);
        QAbstractTextDocumentLayout::PaintContext context;
        context.palette.setColor(QPalette::Text, art::pigment::ink);
        document.documentLayout()->draw(&canvas().painter(), context);
    });
    return document.size().height() * unit;
}

void Paper::saveAs(const QString& path) {
    painter_.end();
    files::write(path, bytes_.data());
}

void savePng(const QImage& image, const QString& path) {
    QBuffer bytes;
    // Light compression: twice as quick, and hardly larger.
    image.save(&bytes, "PNG", 80);
    files::write(path, bytes.data());
}

void savePicture(const art::Picture& picture, const QString& path) {
    if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
        Paper paper(QFileInfo(path).completeBaseName(), QPageSize::A4, art::Finish::Plain);
        picture.paintInto(paper.canvas(), paper.area());
        paper.saveAs(path);
        return;
    }
    QImage image((2 * picture.size).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    picture.paintInto(art::Canvas(painter, art::Finish::Painted), image.rect());
    painter.end();
    savePng(image, path);
}

} // namespace alfonsine::print

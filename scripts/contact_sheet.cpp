// Renders SVG files side by side as Qt draws them, which is the only rendering that counts.
#include <QFileInfo>
#include <QGuiApplication>
#include <QImage>
#include <QPainter>
#include <QSvgRenderer>

#include <cmath>

int main(int argc, char* argv[]) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QStringList arguments = QGuiApplication::arguments();
    const bool captioned = arguments.removeAll("--no-captions") == 0;
    const int cell = arguments.value(2).toInt();
    if (arguments.size() < 4 || cell < 8) {
        qCritical("usage: contact-sheet [--no-captions] OUT.png CELL_PIXELS FILE.svg...");
        return 2;
    }
    const QStringList files = arguments.mid(3);
    const int count = static_cast<int>(files.size());
    const int columns = static_cast<int>(std::ceil(std::sqrt(count * 1.3)));
    const QSize pitch(cell + 12, cell + 28);
    QImage sheet(std::min(columns, count) * pitch.width(), (count + columns - 1) / columns * pitch.height(),
                 QImage::Format_RGB32);
    sheet.fill(QColor(0xf3, 0xe7, 0xc9));
    QPainter painter(&sheet);
    for (int i = 0; i < count; ++i) {
        const QRect place(i % columns * pitch.width() + 6, i / columns * pitch.height() + 6, cell, cell);
        QSvgRenderer art(files[i]);
        art.setAspectRatioMode(Qt::KeepAspectRatio);
        art.render(&painter, place);
        painter.drawText(place.adjusted(0, 0, 0, 20), Qt::AlignHCenter | Qt::AlignBottom,
                         captioned ? QFileInfo(files[i]).baseName() : QString::number(i + 1));
    }
    return sheet.save(arguments[1]) ? 0 : 1;
}

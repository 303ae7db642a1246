#include "art/canvas.h"

#include <QFile>
#include <QFontMetricsF>
#include <QRandomGenerator>
#include <QRegularExpression>
#include <QSvgRenderer>
#include <QtMath>

namespace alfonsine::art {
namespace {

/// Letters are laid out large and scaled, so that they keep their shape at any size.
constexpr double letteringSize = 100;

QFont lettering() {
    QFont font;
    font.setPixelSize(static_cast<int>(letteringSize));
    font.setWeight(QFont::Bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

QByteArray svgOf(const QString& name) {
    QFile file(":/art/" + name + ".svg");
    if (!file.open(QIODevice::ReadOnly))
        qWarning("There is no picture called %s", qPrintable(name));
    return file.readAll();
}

} // namespace

QPointF polar(QPointF centre, double radius, double degrees) {
    return centre + radius * QPointF(std::cos(qDegreesToRadians(degrees)), -std::sin(qDegreesToRadians(degrees)));
}

double angleOf(QPointF centre, QPointF point) {
    return QLineF(centre, point).angle();
}

double uprightAt(double degrees) {
    return std::sin(qDegreesToRadians(degrees)) >= 0 ? degrees - 90 : degrees + 90;
}

QRectF squareAround(QPointF centre, double side) {
    return {centre.x() - side / 2, centre.y() - side / 2, side, side};
}

QPainterPath disc(QPointF centre, double radius) {
    QPainterPath path;
    path.addEllipse(centre, radius, radius);
    return path;
}

QPainterPath sector(QPointF centre, double inner, double outer, double from, double sweep) {
    QPainterPath path;
    path.arcMoveTo(squareAround(centre, 2 * outer), from);
    path.arcTo(squareAround(centre, 2 * outer), from, sweep);
    path.arcTo(squareAround(centre, 2 * std::max(inner, 0.01)), from + sweep, -sweep);
    path.closeSubpath();
    return path;
}

QPainterPath polyline(const QPolygonF& points) {
    QPainterPath path;
    path.addPolygon(points);
    return path;
}

QPainterPath polygon(const QPolygonF& corners) {
    QPainterPath path = polyline(corners);
    path.closeSubpath();
    return path;
}

QPainterPath roundedBox(const QRectF& box, double radius) {
    QPainterPath path;
    path.addRoundedRect(box, radius, radius);
    return path;
}

QPolygonF heptagon(QPointF centre, double radius) {
    QPolygonF corners;
    for (int corner = 0; corner < 7; ++corner)
        corners << polar(centre, radius, 90 + corner * 360.0 / 7);
    return corners;
}

QPainterPath star(QPointF centre, double radius, int rays) {
    QPolygonF corners;
    for (int corner = 0; corner < 2 * rays; ++corner)
        corners << polar(centre, corner % 2 == 0 ? radius : 0.42 * radius, 90 + corner * 180.0 / rays);
    return polygon(corners);
}

QSizeF figureSize(const QString& name) {
    return QSvgRenderer(svgOf(name)).viewBoxF().size();
}

Canvas::Canvas(QPainter& painter, Finish finish) : painter_(painter), finish_(finish) {
    painter_.setRenderHint(QPainter::Antialiasing);
}

void Canvas::fill(const QPainterPath& path, const QBrush& brush) const {
    painter_.fillPath(path, finish_ == Finish::Outline ? QBrush(Qt::white) : brush);
}

void Canvas::line(const QPainterPath& path, const QColor& colour, double width) const {
    const double drawn = finish_ == Finish::Outline ? std::min(width, 1.5) : width;
    painter_.strokePath(path, QPen(inked(colour), drawn, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
}

void Canvas::shape(const QPainterPath& path, const QBrush& brush, double inkWidth) const {
    fill(path, brush);
    line(path, pigment::ink, inkWidth);
}

void Canvas::shadow(const QPainterPath& path, double depth) const {
    if (finish_ != Finish::Painted)
        return;
    const QPainterPath cast = path.translated(0.25 * depth, 0.5 * depth);
    for (const double spread : {1.0, 0.75, 0.5, 0.25})
        line(cast, pigment::faded(pigment::ink, 0.07F), 1.4 * depth * spread);
    fill(cast, pigment::faded(pigment::ink, 0.2F));
}

void Canvas::hollow(const QPainterPath& path, double depth) const {
    if (finish_ != Finish::Painted)
        return;
    within(path, [&] {
        for (const double spread : {0.8, 0.35})
            line(path.translated(0.15 * depth, 0.3 * depth), pigment::faded(pigment::ink, 0.15F), 2 * depth * spread);
    });
}

void Canvas::wood(const QPainterPath& path, const QColor& colour) const {
    const QRectF box = path.boundingRect();
    QLinearGradient light(box.topLeft(), box.bottomRight());
    light.setStops({{0, colour.lighter(112)}, {1, colour.darker(112)}});
    fill(path, light);
    if (finish_ == Finish::Painted) {
        within(path, [&] {
            QRandomGenerator grain(7);
            for (int stroke = 0; stroke < box.height() / 7; ++stroke) {
                const double y = box.top() + 7 * stroke + grain.bounded(6.0);
                const auto wander = [&] { return y + grain.bounded(14.0) - 7; };
                QPainterPath streak({box.left(), y});
                streak.cubicTo({box.left() + box.width() / 3, wander()}, {box.right() - box.width() / 3, wander()},
                               {box.right(), wander()});
                line(streak, pigment::faded(colour.darker(170), 0.06F + static_cast<float>(grain.bounded(0.14))),
                     0.6 + grain.bounded(1.2));
            }
        });
    }
    line(path, pigment::ink, 2);
}

void Canvas::gild(const QPainterPath& path, double inkWidth) const {
    const QRectF box = path.boundingRect();
    QLinearGradient leaf(box.topLeft(), box.bottomRight());
    leaf.setStops(
        {{0, pigment::paleGold}, {0.35, pigment::gold}, {0.6, pigment::paleGold}, {1, pigment::gold.darker(120)}});
    shape(path, leaf, inkWidth);
}

void Canvas::fillet(const QPainterPath& path, double width) const {
    line(path, pigment::ink, width + 1.8);
    if (finish_ == Finish::Outline)
        return;
    line(path, pigment::gold, width);
    line(path.translated(-0.12 * width, -0.12 * width), pigment::paleGold, 0.35 * width);
}

void Canvas::figure(const QString& name, const QRectF& box, const QColor& tint) const {
    QByteArray svg = svgOf(name);
    if (finish_ == Finish::Outline) {
        static const QRegularExpression paint(R"re((fill|stroke)="#(?!2b1d12)[0-9a-fA-F]+")re");
        svg = QString::fromUtf8(svg).replace(paint, R"(\1="#fff")").toUtf8();
    } else if (tint.isValid()) {
        svg.replace(pigment::ink.name().toLatin1(), tint.name().toLatin1());
    }
    QSvgRenderer renderer(svg);
    QRectF fitted({}, renderer.viewBoxF().size().scaled(box.size(), Qt::KeepAspectRatio));
    fitted.moveCenter(box.center());
    renderer.render(&painter_, fitted);
}

void Canvas::label(const QString& text, QPointF centre, double size, const QColor& colour) const {
    const QFont font = lettering();
    QPainterPath letters;
    letters.addText(-QFontMetricsF(font).horizontalAdvance(text) / 2, 0.27 * letteringSize, font, text);
    at(centre, 0, [&] {
        painter_.scale(size / letteringSize, size / letteringSize);
        painter_.fillPath(letters, inked(colour));
    });
}

void Canvas::labelRound(const QString& text, QPointF centre, double radius, double degrees, double size,
                        const QColor& colour) const {
    const QFontMetricsF metrics(lettering());
    const auto span = [&](const QString& part) {
        return qRadiansToDegrees(1.08 * metrics.horizontalAdvance(part) * size / letteringSize / radius);
    };
    const double turn = uprightAt(degrees) - degrees;
    const double onwards = turn < 0 ? -1 : 1;
    double angle = degrees - onwards * span(text) / 2;
    for (const QChar letter : text) {
        const double middle = angle + onwards * span(letter) / 2;
        at(polar(centre, radius, middle), middle + turn, [&] { label(letter, {}, size, colour); });
        angle += onwards * span(letter);
    }
}

} // namespace alfonsine::art

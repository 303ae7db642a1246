#pragma once

#include "art/pigments.h"

#include <QPainter>
#include <QPainterPath>

namespace alfonsine::art {

/// How a picture is worked: in full, without texture for a projector, or in ink alone for a printer.
enum class Finish : std::uint8_t { Painted, Plain, Outline };

/// Angles are in degrees, anticlockwise from the right, as on paper.
QPointF polar(QPointF centre, double radius, double degrees);
double angleOf(QPointF centre, QPointF point);

QPainterPath disc(QPointF centre, double radius);
QPainterPath sector(QPointF centre, double inner, double outer, double from, double sweep);
QPainterPath polygon(const QPolygonF& corners);
QPainterPath polyline(const QPolygonF& points);
QPainterPath roundedBox(const QRectF& box, double radius);
/// With a corner at the top.
QPolygonF heptagon(QPointF centre, double radius);
QPainterPath star(QPointF centre, double radius, int rays);
QRectF squareAround(QPointF centre, double side);

/// The illuminator's tools. The window, pictures and PDFs are all drawn through it.
class Canvas {
public:
    Canvas(QPainter& painter, Finish finish);

    QPainter& painter() const { return painter_; }
    Finish finish() const { return finish_; }

    void fill(const QPainterPath& path, const QBrush& brush) const;
    void line(const QPainterPath& path, const QColor& colour, double width) const;
    /// Flat colour inside an ink outline.
    void shape(const QPainterPath& path, const QBrush& brush, double inkWidth = 1.5) const;
    void shadow(const QPainterPath& path, double depth) const;
    /// Darkens the inside of an edge, so that the surface looks sunk.
    void hollow(const QPainterPath& path, double depth) const;
    void wood(const QPainterPath& path, const QColor& colour) const;
    void gild(const QPainterPath& path, double inkWidth = 1) const;
    /// A line of gold with ink on either side.
    void fillet(const QPainterPath& path, double width) const;

    /// Fits an SVG of assets/art into `box`. A tint replaces its ink.
    void figure(const QString& name, const QRectF& box, const QColor& tint = {}) const;
    void label(const QString& text, QPointF centre, double size, const QColor& colour = pigment::ink) const;
    /// Lettering along a circle, never upside down.
    void labelRound(const QString& text, QPointF centre, double radius, double degrees, double size,
                    const QColor& colour) const;

    /// Draws with the origin moved to `origin` and turned anticlockwise.
    void at(QPointF origin, double degrees, const auto& draw) const {
        painter_.save();
        painter_.translate(origin);
        painter_.rotate(-degrees);
        draw();
        painter_.restore();
    }

    void within(const QPainterPath& clip, const auto& draw) const {
        painter_.save();
        painter_.setClipPath(clip, Qt::IntersectClip);
        draw();
        painter_.restore();
    }

private:
    QColor inked(const QColor& colour) const { return finish_ == Finish::Outline ? pigment::ink : colour; }

    QPainter& painter_;
    Finish finish_;
};

/// The turn that stands a figure on a circle at that angle, or hangs it there in the lower half.
double uprightAt(double degrees);
/// An SVG's own proportions.
QSizeF figureSize(const QString& name);

} // namespace alfonsine::art

#include "art/escaques_board.h"

#include "art/pieces.h"
#include "text/names.h"

#include <QtMath>

namespace alfonsine::art::escaques {
namespace {

using namespace pigment;
using astronomy::planetCount;
using astronomy::signCount;

constexpr double nameBand = 21;

/// A scroll of stem and leaves that thins away from a corner of the heptagon.
void paintSpray(const Canvas& canvas, double corner, double way) {
    QPolygonF stem;
    for (int step = 0; step <= 24; ++step) {
        const double along = 2.5 + step * 0.55;
        const double room = 28 * (1 - along / 19);
        stem << polar(centre, zodiacOuter + 5 + room * (0.42 + 0.3 * std::sin(step * 0.8)), corner + way * along);
        if (step % 4 == 2)
            canvas.fill(
                star(polar(centre, zodiacOuter + 5 + room * (0.42 - 0.22 * std::sin(step * 0.8)), corner + way * along),
                     0.3 * room, 3),
                paleGold);
    }
    canvas.line(polyline(stem), paleGold, 1.3);
}

void paintFrame(const Canvas& canvas) {
    const QPainterPath outer = polygon(heptagon(centre, 506));
    canvas.shadow(outer, 9);
    canvas.wood(outer, walnut);
    const QPainterPath field = polygon(heptagon(centre, 491));
    canvas.fill(field, verdigris.darker(125));
    canvas.fillet(field, 3);
    for (int corner = 0; corner < 7; ++corner) {
        const double angle = 90 + corner * 360.0 / 7;
        for (const double way : {-1, 1})
            paintSpray(canvas, angle, way);
        canvas.shape(disc(polar(centre, 463, angle), 16), vermilion, 1.2);
        canvas.at(polar(centre, 463, angle), angle - 90, [&] { canvas.gild(star({}, 14.5, 8), 0.8); });
    }
}

void paintSign(const Canvas& canvas, int sign) {
    const double from = 90 + 30.0 * sign;
    const double middle = from + 15;
    const double radius = (zodiacOuter + zodiacInner + nameBand) / 2;
    canvas.shape(sector(centre, zodiacInner + nameBand, zodiacOuter, from, 30), sign % 2 == 0 ? ultramarine : madder,
                 1);
    canvas.shape(sector(centre, zodiacInner, zodiacInner + nameBand, from, 30), white, 1);
    canvas.labelRound(text::signName(sign), centre, zodiacInner + nameBand / 2, middle, 19,
                      sign % 2 == 0 ? ultramarine : madder);
    for (const QPointF twinkle :
         {QPointF(-13, 22), {-12.6, -21}, {-7.6, 25}, {7.4, -22}, {8, 21}, {10.3, 0}, {13, 17}, {12.8, -18}})
        canvas.fill(star(polar(centre, radius + twinkle.y(), middle + twinkle.x()), twinkle.y() == 0 ? 8 : 4.2, 6),
                    paleGold);
    const double turn = uprightAt(middle) - middle;
    canvas.at(polar(centre, radius, middle), middle + turn,
              [&] { canvas.figure("signs/" + signId(sign), {-42, -34, 84, 68}); });
    canvas.at(polar(centre, radius, middle - 10.2), middle - 10.2 + turn,
              [&] { canvas.figure("symbols/" + signId(sign), squareAround({}, 31), paleGold); });
}

void paintRing(const Canvas& canvas, Side planet) {
    const double outer = ringRadius(planet) + ringWidth / 2;
    const double inner = outer - ringWidth;
    const int spaces = astronomy::ringSize(planet);
    const QString id = planetId(planet);
    const double sweep = 360.0 / spaces;
    for (int space = 0; space < spaces; ++space) {
        QColor colour = id == "mercury" ? motley(space / 2) : colourOf(id);
        if (id == "moon")
            colour = mixed(white, ultramarine, 0.38F);
        const QPainterPath cell = sector(centre, inner, outer, 90 + space * sweep, sweep);
        canvas.fill(cell, mixed(colour, white, space % 2 == 0 ? 0.42F : 0.8F));
        canvas.line(cell, faded(ink, 0.4F), 0.7);
    }
    if (canvas.finish() == Finish::Painted) {
        QRadialGradient groove(centre, outer);
        const auto across = [&](double share) { return (inner + share * ringWidth) / outer; };
        groove.setStops({{across(0), faded(ink, 0.22F)},
                         {across(0.22), faded(ink, 0)},
                         {across(0.7), faded(ink, 0)},
                         {1, faded(ink, 0.32F)}});
        canvas.fill(sector(centre, inner, outer, 0, 360), groove);
    }
}

/// A closed line round the centre whose radius follows `wave`, given the phase from 0 to 1 in each of its `count`
/// lobes.
QPainterPath rippled(int count, const auto& wave) {
    constexpr int samples = 12;
    QPolygonF points;
    for (int sample = 0; sample < count * samples; ++sample)
        points << wave(360.0 * sample / (count * samples), 1.0 * (sample % samples) / samples);
    return polygon(points);
}

void paintElements(const Canvas& canvas) {
    const auto [fire, air, water, earth] = elementRadii;
    canvas.shape(disc(centre, fire), vermilion);
    for (const auto& [height, colour] : {std::pair(17.0, mixed(vermilion, yellow, 0.55F)), {10.0, yellow}}) {
        const auto flame = [base = air, height = height](double angle, double phase) {
            const double rise = std::pow(1 - std::abs(2 * phase - 1), 1.6);
            return polar(centre, base + 1 + height * rise, angle + 3.5 * std::sin(4.5 * rise));
        };
        canvas.fill(rippled(24, flame), colour);
    }
    canvas.shape(disc(centre, air), mixed(violet, white, 0.55F));
    const auto cloud = [base = water](double angle, double phase) {
        return polar(centre, base + 9 + 4.6 * std::sin(2 * M_PI * phase), angle + 4.2 * std::sin(4 * M_PI * phase));
    };
    canvas.fill(rippled(14, cloud), mixed(violet, white, 0.75F));
    canvas.line(rippled(14, cloud), violet, 1);
    canvas.shape(disc(centre, water), white);
    for (const double radius : {earth + 3.5, earth + 8, earth + 12.5}) {
        const auto wave = [radius](double angle, double phase) {
            return polar(centre, radius + 3 * (1 - std::sin(M_PI * phase)), angle);
        };
        canvas.line(rippled(16, wave), mixed(ultramarine, white, 0.35F), 1);
    }
    const QColor dun = mixed(walnut, boxwood, 0.45F);
    QRadialGradient ball(centre - QPointF(10, 12), 1.5 * earth);
    ball.setStops({{0, dun.lighter(135)}, {1, dun.darker(170)}});
    canvas.shape(disc(centre, earth), ball);
    for (const QPointF foot : {QPointF(-11, -8), {7, -11}, {-17, 8}, {0, 5}, {16, 6}, {-6, 20}, {10, 20}}) {
        QPainterPath hill(centre + foot - QPointF(8, 0));
        hill.quadTo(centre + foot - QPointF(0, 17), centre + foot + QPointF(8, 0));
        canvas.shape(hill, mixed(dun, verdigris, 0.25F), 0.9);
    }
}

} // namespace

void paintBoard(const Canvas& canvas) {
    paintFrame(canvas);
    for (int sign = 0; sign < signCount; ++sign)
        paintSign(canvas, sign);
    for (Side planet = 0; planet < planetCount; ++planet)
        paintRing(canvas, planet);
    paintElements(canvas);
    for (Side planet = 1; planet < planetCount; ++planet)
        canvas.fillet(disc(centre, zodiacInner - planet * ringWidth), 1.6);
    for (int sign = 0; sign < signCount; ++sign) {
        canvas.line(polyline({placeOf(elementRadii[0], 30 * sign), placeOf(zodiacInner, 30 * sign)}), ink, 2.6);
        canvas.fillet(polyline({placeOf(zodiacInner, 30 * sign), placeOf(zodiacOuter, 30 * sign)}), 3);
    }
    for (const double radius : {elementRadii[0], zodiacInner, zodiacOuter})
        canvas.fillet(disc(centre, radius), 3.5);
}

void paintPlanet(const Canvas& canvas, Side planet, double longitude) {
    canvas.at(squareAround(placeOf(ringRadius(planet), longitude), carrierSize).topLeft(), 0, [&] {
        canvas.painter().scale(carrierSize / pieceSize, carrierSize / pieceSize);
        paintCarrier(canvas, planetId(planet));
    });
}

void paintTint(const Canvas& canvas, int sign, int gain) {
    const float strength = std::min(0.55F, 0.18F + 0.03F * static_cast<float>(std::abs(gain)));
    canvas.painter().setRenderHint(QPainter::Antialiasing, false);
    if (gain != 0)
        canvas.fill(sector(centre, elementRadii[0], zodiacInner, 90 + 30.0 * sign, 30),
                    faded(gain > 0 ? verdigris : vermilion, strength));
    canvas.painter().setRenderHint(QPainter::Antialiasing);
}

void paintTrail(const Canvas& canvas, const QPolygonF& path) {
    for (qsizetype index = 0; index < path.size(); ++index)
        canvas.fill(disc(path[index], 1.5 + 2.0 * static_cast<double>(index) / static_cast<double>(path.size())), ink);
}

void paintAspect(const Canvas& canvas, const QLineF& between, Reason aspect) {
    const bool love = aspect == Reason::Sextile || aspect == Reason::Trine;
    const QColor colour = love ? verdigris.darker(125) : (aspect == Reason::Conjunction ? ink : madder);
    const double length = between.length();
    canvas.at(between.p1(), between.angle(), [&] {
        QPainter& painter = canvas.painter();
        const auto bar = [&](double from, double to, double y, double width, const QColor& paint) {
            painter.fillRect(QRectF(from, y - width / 2, to - from, width), paint);
        };
        const auto repeat = [&](double pitch, const auto& draw) {
            for (int count = 1; count * pitch < length; ++count)
                draw(count * pitch);
        };
        bar(0, length, 0, aspect == Reason::Sextile || aspect == Reason::Square ? 9 : 13, faded(white, 0.88F));
        if (aspect == Reason::Sextile) {
            bar(0, length, 0, 4, colour);
        } else if (aspect == Reason::Trine) {
            bar(0, length, -3, 3.2, colour);
            bar(0, length, 3, 3.2, colour);
        } else if (aspect == Reason::Square) {
            repeat(20, [&](double x) { bar(x - 13, x, 0, 5, colour); });
        } else if (aspect == Reason::Opposition) {
            bar(0, length, 0, 4, colour);
            repeat(16, [&](double x) { bar(x - 3.5, x, 0, 13, colour); });
        } else {
            bar(0, length, 0, 9, colour);
        }
    });
}

} // namespace alfonsine::art::escaques

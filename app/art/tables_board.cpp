#include "art/tables_board.h"

#include "art/pieces.h"
#include "text/names.h"

namespace alfonsine::art {
namespace {

using namespace pigment;
using Shape = TablesLayout::Shape;
using Spot = TablesLayout::Spot;

void forEachPoint(const TablesLayout& layout, const auto& draw) {
    for (Place point = 1; isPoint(point) && layout.spots().contains(point); ++point)
        draw(point, layout.spots()[point]);
}

/// The playing field with a half-round socket cut into the rim for each point.
QPainterPath withSockets(QPainterPath field, const TablesLayout& layout) {
    // United at ten times the size, because uniting flattens curves.
    const QTransform larger = QTransform::fromScale(10, 10);
    QPainterPath sockets;
    sockets.setFillRule(Qt::WindingFill);
    forEachPoint(layout,
                 [&](Place, const Spot& spot) { sockets.addPath(disc(spot.stack.p1(), 0.49 * layout.manSize())); });
    field = larger.map(field).united(larger.map(sockets));
    return larger.inverted().map(field);
}

/// A point painted as a slender flame, with a bead at its tip.
void paintPoint(const Canvas& canvas, const Spot& spot, double manSize, const QColor& colour) {
    const double length = spot.stack.length() + 0.15 * manSize;
    const double half = 0.42 * manSize;
    canvas.at(spot.stack.p1(), spot.stack.angle(), [&] {
        QPainterPath flame({0, half});
        flame.arcTo(squareAround({}, 2 * half), 270, -180);
        flame.cubicTo(0.25 * length, -half, 0.5 * length, -0.3 * half, length, 0);
        flame.cubicTo(0.5 * length, 0.3 * half, 0.25 * length, half, 0, half);
        canvas.shape(flame, colour, 1.2);
        const QColor tracery = colour.lightnessF() > 0.55 ? gold.darker(135) : paleGold;
        canvas.line(polyline({{0.5 * half, 0}, {0.6 * length, 0}}), faded(tracery, 0.8F), 1.1);
        canvas.fill(star({}, 0.5 * half, 8), tracery);
        canvas.gild(disc({length, 0}, 0.07 * manSize), 0.9);
    });
}

/// The troughs in which men wait to enter, and rest when borne off.
void paintTroughs(const Canvas& canvas, const TablesLayout& layout) {
    const double half = 0.54 * layout.manSize();
    for (auto spot = layout.spots().lowerBound(handOf(0)); spot != layout.spots().end(); ++spot) {
        canvas.at(spot->stack.p1(), spot->stack.angle(), [&] {
            const QPainterPath trough = roundedBox({-half, -half, spot->stack.length() + 2 * half, 2 * half}, half);
            canvas.fill(trough, mixed(walnut, boxwood, spot.key() < offOf(0) ? 0.3F : 0.55F));
            canvas.hollow(trough, 7);
            canvas.fillet(trough, 1.6);
        });
        if (spot.key() >= offOf(0))
            canvas.figure("ornament/wreath", squareAround(spot->stack.center(), 1.6 * half));
    }
}

void paintOblong(const Canvas& canvas, const TablesLayout& layout) {
    const QRectF outer = QRectF({}, layout.size()).adjusted(6, 5, -9, -10);
    canvas.shadow(roundedBox(outer, 14), 9);
    canvas.wood(roundedBox(outer, 14), walnut);
    canvas.fillet(roundedBox(outer.adjusted(7, 7, -7, -7), 9), 2);
    QPainterPath halves;
    for (const QRectF& half : layout.halves())
        halves.addRect(half);
    const QPainterPath field = withSockets(halves, layout);
    canvas.wood(field, boxwood);
    forEachPoint(layout, [&](Place point, const Spot& spot) {
        paintPoint(canvas, spot, layout.manSize(), point % 2 == 0 ? ultramarine : madder);
    });
    for (const QRectF& half : layout.halves())
        canvas.figure("ornament/vine", {half.left() + 12, half.center().y() - 22, half.width() - 24, 44});
    canvas.hollow(field, 8);
    canvas.fillet(field, 2);
    paintTroughs(canvas, layout);
}

void paintRound(const Canvas& canvas, const TablesLayout& layout, const Listing& game) {
    constexpr QPointF centre = TablesLayout::roundCentre;
    constexpr double heart = 222;
    const QPainterPath table = roundedBox({4, 3, 989, 989}, 40);
    canvas.shadow(table, 7);
    canvas.wood(table, walnut.darker(125));
    canvas.shadow(disc(centre, 484), 8);
    canvas.wood(disc(centre, 484), walnut.lighter(112));
    canvas.fillet(disc(centre, 484), 3);
    const QPainterPath field = withSockets(disc(centre, TablesLayout::roundRadius - 14), layout);
    canvas.within(field, [&] {
        for (Side season = 0; season < 4; ++season)
            canvas.fill(sector(centre, 0, 470, layout.angleOfSection(season) - 45, 90),
                        mixed(colourOf(liveryOf(game, season)), vellum, 0.62F));
    });
    forEachPoint(layout, [&](Place point, const Spot& spot) {
        const QColor colour = colourOf(liveryOf(game, (point - 1) / 6));
        paintPoint(canvas, spot, layout.manSize(), mixed(colour, point % 2 == 0 ? boxwood : colour, 0.5F));
    });
    for (Side season = 0; season < 4; ++season) {
        const double angle = layout.angleOfSection(season);
        const QString livery = liveryOf(game, season);
        const QColor colour = colourOf(livery);
        canvas.shape(sector(centre, 0, heart, angle - 45, 90), mixed(paleGold, white, 0.5F));
        canvas.shape(sector(centre, heart - 30, heart, angle - 45, 90), colour);
        canvas.labelRound(text::sideName(game, season), centre, heart - 15, angle, 25,
                          colour.lightnessF() > 0.55 ? ink : white);
        canvas.figure("seasons/" + livery, squareAround(polar(centre, 102, angle), 132));
    }
    for (Side season = 0; season < 4; ++season)
        canvas.fillet(
            polyline({centre, polar(centre, TablesLayout::roundRadius - 14, layout.angleOfSection(season) - 45)}), 4);
    canvas.fillet(disc(centre, heart), 3);
    canvas.gild(star(centre, 22, 8));
    canvas.hollow(field, 8);
    canvas.fillet(field, 2);
    paintTroughs(canvas, layout);
}

void paintHeptagon(const Canvas& canvas, const TablesLayout& layout) {
    constexpr QPointF centre = TablesLayout::heptagonCentre;
    constexpr double halfSide = 180.0 / 7;
    constexpr double heart = 298;
    const QPainterPath outer = polygon(heptagon(centre, 508));
    canvas.shadow(outer, 8);
    canvas.wood(outer, walnut);
    const auto wedge = [&](Side planet, double inner, double reach) {
        const double from = layout.angleOfSection(planet) - halfSide;
        const double to = from + 2 * halfSide;
        return polygon({polar(centre, inner, from), polar(centre, reach, from), polar(centre, reach, to),
                        polar(centre, inner, to)});
    };
    const QPainterPath field = withSockets(polygon(heptagon(centre, TablesLayout::heptagonRadius - 12)), layout);
    canvas.within(field, [&] {
        for (Side planet = 0; planet < astronomy::planetCount; ++planet)
            canvas.fill(wedge(planet, 0, 500), mixed(colourOf(planetId(planet)), vellum, 0.72F));
    });
    forEachPoint(layout, [&](Place point, const Spot& spot) {
        const QString planet = planetId((point - 1) / 7);
        const QColor colour = planet == "mercury" ? motley(point) : colourOf(planet);
        const bool start = point % 7 == 1;
        paintPoint(canvas, spot, layout.manSize(), mixed(colour, white, start ? 0 : (point % 2 == 0 ? 0.2F : 0.5F)));
        // A star, since a disc would be taken for a man.
        if (start)
            canvas.gild(star(spot.stack.p1(), 0.48 * layout.manSize(), 7));
    });
    for (Side planet = 0; planet < astronomy::planetCount; ++planet) {
        const double angle = layout.angleOfSection(planet);
        const QString id = planetId(planet);
        paintInLivery(canvas, wedge(planet, 0, heart), id, polar(centre, 180, angle), 1.5);
        canvas.shape(wedge(planet, heart - 28, heart), white, 1);
        canvas.at(polar(centre, 256, angle), uprightAt(angle),
                  [&] { canvas.label(text::planetName(planet), {}, 23, madder); });
        const QPointF middle = polar(centre, 166, angle);
        const QPainterPath roundel = disc(middle, 68);
        canvas.fill(roundel, id == "moon" || id == "sun" ? ultramarine : mixed(paleGold, white, 0.4F));
        canvas.within(roundel, [&] { canvas.figure("planets/" + id, squareAround(middle + QPointF(0, 6), 126)); });
        canvas.fillet(roundel, 3.5);
    }
    canvas.fillet(polygon(heptagon(centre, heart)), 3);
    canvas.hollow(field, 7);
    canvas.fillet(field, 1.6);
    for (const QPointF corner : heptagon(centre, 478)) {
        canvas.fillet(polyline({centre, corner}), 4);
        canvas.shadow(disc(corner, 13), 5);
        canvas.shape(disc(corner, 14), bone);
        canvas.gild(disc(corner, 7));
    }
    canvas.shape(disc(centre, 52), ultramarine);
    canvas.fillet(disc(centre, 52), 3);
    canvas.gild(star(centre, 46, 7));
}

} // namespace

void paintTablesBoard(const Canvas& canvas, const TablesLayout& layout, const Listing& game) {
    switch (layout.shape()) {
    case Shape::Oblong: paintOblong(canvas, layout); break;
    case Shape::Round: paintRound(canvas, layout, game); break;
    case Shape::Heptagon: paintHeptagon(canvas, layout); break;
    }
}

void paintPointNumbers(const Canvas& canvas, const TablesLayout& layout) {
    forEachPoint(layout, [&](Place point, const Spot& spot) {
        canvas.label(QString::number(point), spot.number, layout.shape() == Shape::Heptagon ? 21 : 26, bone);
    });
}

void paintRoute(const Canvas& canvas, const TablesLayout& layout, const tables::Description& game, Side side,
                const QString& livery, double lane) {
    const tables::Route& route = game.routes[side];
    const QColor colour = colourOf(livery);
    const QColor edge = colour.lightnessF() > 0.55 ? ink : white;
    const double width = 0.13 * layout.manSize();
    QPolygonF way;
    for (const int point : route)
        way << layout.spots()[point].stack.pointAt((layout.shape() == Shape::Oblong ? 1.1 : 0.95) - lane);
    const auto band = [&](const QPolygonF& points, const QColor& paint, double breadth) {
        canvas.line(polyline(points), edge, breadth + 4);
        canvas.line(polyline(points), paint, breadth);
    };
    if (game.movement == tables::Movement::Race)
        band(way.mid(way.size() - game.quarter), gold, 3 * width);
    band(way, colour, width);
    const bool travels = game.movement == tables::Movement::Race || game.movement == tables::Movement::Circuit;
    for (qsizetype step = way.size() - 1; travels && step > 1; step -= 3) {
        const QLineF leg(way[step - 1], way[step]);
        canvas.at(step == way.size() - 1 ? leg.p2() : leg.center(), leg.angle(), [&] {
            const QPainterPath head =
                polygon({{2.2 * width, 0}, {-1.4 * width, 1.7 * width}, {-1.4 * width, -1.7 * width}});
            canvas.fill(head, colour);
            canvas.line(head, edge, 2);
        });
    }
    canvas.at(way.first(), 0, [&] {
        canvas.painter().scale(0.006 * layout.manSize(), 0.006 * layout.manSize());
        canvas.at({-pieceSize / 2, -pieceSize / 2}, 0, [&] { paintMan(canvas, livery); });
    });
}

QMap<Place, int> menByPlace(const tables::Description& game, const tables::Position& position, Side side) {
    const int inHand = position.menAt(side, tables::hand);
    const bool stacks = game.movement == tables::Movement::Stacks;
    QMap<Place, int> men;
    for (const int point : game.routes[side])
        if (position.menAt(side, point) != 0)
            men[point] = stacks && inHand != 0 ? 2 : position.menAt(side, point);
    if (inHand != 0 && !stacks)
        men[handOf(side)] = inHand;
    return men;
}

void paintMen(const Canvas& canvas, const TablesLayout& layout, const Listing& listing, const tables::Description& game,
              const tables::Position& position) {
    for (Side side = 0; side < game.sides(); ++side) {
        const QMap<Place, int> men = menByPlace(game, position, side);
        for (auto stack = men.begin(); stack != men.end(); ++stack) {
            for (int index = 0; index < *stack; ++index) {
                const QPointF middle = layout.manAt(stack.key(), index, *stack);
                canvas.at(squareAround(middle, layout.manSize()).topLeft(), 0, [&] {
                    canvas.painter().scale(layout.manSize() / pieceSize, layout.manSize() / pieceSize);
                    paintMan(canvas, liveryOf(listing, side));
                });
                if (index + 1 == *stack && *stack > 5) {
                    canvas.shape(disc(middle, 0.3 * layout.manSize()), white, 1);
                    canvas.label(QString::number(*stack), middle, 0.48 * layout.manSize());
                }
            }
        }
    }
}

} // namespace alfonsine::art

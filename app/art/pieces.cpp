#include "art/pieces.h"

#include <QHash>

namespace alfonsine::art {
namespace {

using namespace pigment;

constexpr QPointF middle(pieceSize / 2, pieceSize / 2);
constexpr int motleyCount = 6;

int seatNumberOf(const QString& livery) {
    return livery.startsWith("seat-") ? livery.mid(5).toInt() : 0;
}

QString emblemOf(const QString& livery) {
    if (livery == "white" || seatNumberOf(livery) == 1)
        return "castle";
    return livery == "black" || seatNumberOf(livery) == 2 ? "lion" : livery;
}

QPainterPath pointedArch(const QRectF& box, double spring) {
    QPainterPath arch(box.bottomLeft());
    arch.lineTo(box.left(), box.top() + spring);
    arch.quadTo(box.left(), box.top() + 0.25 * spring, box.center().x(), box.top());
    arch.quadTo(box.right(), box.top() + 0.25 * spring, box.right(), box.top() + spring);
    arch.lineTo(box.bottomRight());
    arch.closeSubpath();
    return arch;
}

/// The Moon in white and the Sun in gold need a night sky; the darker figures need gold.
void paintGround(const Canvas& canvas, const QPainterPath& niche, const QString& planet) {
    if (planet == "moon" || planet == "sun") {
        canvas.shape(niche, ultramarine, 1);
        return;
    }
    QRadialGradient glow(middle, 70);
    glow.setStops({{0, mixed(paleGold, white, 0.55F)}, {1, mixed(paleGold, gold, 0.5F)}});
    canvas.shape(niche, glow, 1);
}

} // namespace

QString planetId(Side planet) {
    return QString::fromStdString(std::string(astronomy::planetIds.at(planet)));
}

QString signId(int sign) {
    return QString::fromStdString(std::string(astronomy::signIds.at(sign)));
}

QString seatLivery(Seat seat) {
    return "seat-" + QString::number(seat + 1);
}

QString liveryOf(const Listing& game, Side side) {
    if (game.family == Family::Dice)
        return seatLivery(side);
    if (game.family == Family::Astronomy)
        return planetId(side);
    return (game.mostSeats == 2 ? QStringList{"white", "black"} : QStringList{"spring", "summer", "autumn", "winter"})
        .at(side);
}

QColor motley(int index) {
    return std::array<QColor, motleyCount>{
        vermilion, ultramarine, yellow, verdigris, white, violet}[index % motleyCount];
}

QColor colourOf(const QString& livery) {
    static const QHash<QString, QColor> colours = {
        {"white", bone},   {"black", black},         {"spring", verdigris},  {"summer", vermilion}, {"autumn", black},
        {"winter", white}, {"saturn", black},        {"jupiter", verdigris}, {"mars", vermilion},   {"sun", yellow},
        {"venus", violet}, {"mercury", ultramarine}, {"moon", white}};
    const std::array seats = {walnut, vermilion, ultramarine, verdigris, violet, madder, black};
    return colours.value(livery, seats[seatNumberOf(livery) % seats.size()]);
}

void paintInLivery(const Canvas& canvas, const QPainterPath& path, const QString& livery, QPointF centre,
                   double inkWidth) {
    canvas.fill(path, colourOf(livery));
    constexpr int stripes = 2 * motleyCount;
    const double reach = 2 * (path.boundingRect().width() + path.boundingRect().height());
    for (int stripe = 0; livery == "mercury" && stripe < stripes; ++stripe)
        canvas.fill(path & polygon({centre, polar(centre, reach, 360.0 * stripe / stripes),
                                    polar(centre, reach, 360.0 * (stripe + 1) / stripes)}),
                    motley(stripe));
    canvas.line(path, pigment::ink, inkWidth);
}

void paintMan(const Canvas& canvas, const QString& livery) {
    constexpr double radius = 44;
    constexpr QPointF top(49, 46);
    const QColor colour = colourOf(livery);
    const bool many = livery == "mercury";
    const bool pale = many || colour.lightnessF() > 0.55;
    canvas.shadow(disc(top + QPointF(0, 4), radius - 1), 5);
    canvas.shape(disc(top + QPointF(0, 6), radius), colour.darker(pale ? 150 : 170), 2.2);
    paintInLivery(canvas, disc(top, radius), livery, top, 2.2);

    // A turned rim: lit on its outer slope at the top left, and on its inner slope at the bottom right.
    const auto lit = [&](double from, double to) {
        QLinearGradient light(polar(top, radius, from), polar(top, radius, to));
        light.setStops({{0, faded(white, 0.5F)}, {0.5, faded(white, 0)}, {0.51, faded(ink, 0)}, {1, faded(ink, 0.3F)}});
        return light;
    };
    if (canvas.finish() == Finish::Painted)
        canvas.fill(disc(top, radius - 1), lit(125, 305));
    canvas.fill(disc(top, 35), many ? bone : colour);
    if (canvas.finish() == Finish::Painted)
        canvas.fill(sector(top, 31.5, 35, 0, 360), lit(305, 125));
    canvas.line(disc(top, 35), pale ? faded(ink, 0.6F) : gold, 1.6);

    const QColor stamp = pale ? (livery == "white" ? madder : ink) : paleGold;
    if (seatNumberOf(livery) > 2)
        canvas.label(QString::number(seatNumberOf(livery)), top, 46, stamp);
    else
        canvas.figure("symbols/" + emblemOf(livery), squareAround(top, 52), stamp);
}

void paintCounter(const Canvas& canvas) {
    constexpr QPointF top(49, 46);
    canvas.shadow(disc(top + QPointF(0, 4), 42), 6);
    canvas.shape(disc(top + QPointF(0, 7), 42), gold.darker(150), 4);
    canvas.gild(disc(top, 42), 4);
    canvas.line(disc(top, 31), gold.darker(150), 3);
    canvas.fill(star(top, 24, 8), gold.darker(150));
}

void paintCarrier(const Canvas& canvas, const QString& planet) {
    const QRectF face(3, 2, 91, 91);
    canvas.shadow(roundedBox(face.adjusted(2, 4, -1, 0), 7), 6);
    canvas.shape(roundedBox(face.translated(0, 4), 7), colourOf(planet).darker(170), 2.5);
    paintInLivery(canvas, roundedBox(face, 7), planet, face.center(), 2.5);
    const QRectF window = face.adjusted(9, 9, -9, -9);
    paintGround(canvas, roundedBox(window, 2), planet);
    canvas.figure("planets/" + planet, window);
    canvas.line(roundedBox(window, 2), ink, 1.8);
}

void paintPortrait(const Canvas& canvas, const QString& planet) {
    const QRectF panel(QPointF(1, 1), portraitSize - QSizeF(2, 2));
    paintInLivery(canvas, roundedBox(panel, 2), planet, {50, 45}, 1.2);
    const QPainterPath niche = pointedArch({6, 5, 88, 109}, 42);
    paintGround(canvas, niche, planet);
    canvas.within(niche, [&] {
        for (int row = 0; row < 10 && canvas.finish() == Finish::Painted; ++row)
            for (int column = 0; column < 8; ++column)
                canvas.fill(star({8.0 + 12 * column + 6 * (row % 2), 12.0 + 11 * row}, 1.7, 4), faded(gold, 0.8F));
    });
    canvas.fillet(niche, 1.8);
    canvas.figure("planets/" + planet, portraitFigure);
    canvas.gild(roundedBox({2.5, 113.5, 95, 4}, 1), 0.7);
    for (const double x : {10.5, 89.5}) {
        canvas.gild(disc({x, 10.5}, 7), 0.7);
        canvas.figure("symbols/" + planet, squareAround({x, 10.5}, 10));
    }
}

void paintBand(const Canvas& canvas, QSizeF size) {
    const double height = size.height();
    for (int tile = 0; 5 * height * tile < size.width(); ++tile) {
        const QRectF box(5 * height * tile, 0, 5 * height + 1, height);
        canvas.fill(roundedBox(box, 0), tile % 2 == 0 ? ultramarine : madder);
        for (int knot = 1; knot < 5; ++knot)
            canvas.fill(disc({box.left() + knot * height, height / 2}, 0.11 * height), vellum);
        canvas.fill(star({box.left(), height / 2}, 0.5 * height, 4), paleGold);
    }
    for (const double y : {0.06 * height, 0.94 * height})
        canvas.line(polyline({{0, y}, {size.width(), y}}), gold, 0.14 * height);
}

void paintArrow(const Canvas& canvas, QSizeF size, bool advice) {
    // The margin keeps the edges smooth when the picture is turned.
    const double half = size.height() / 2 - 2;
    const double tip = size.width() - 2;
    const double neck = std::max(3.0, tip - 2 * half);
    const QPainterPath arrow = polygon({{2, -0.12 * half},
                                        {neck, -0.35 * half},
                                        {neck, -half},
                                        {tip, 0},
                                        {neck, half},
                                        {neck, 0.35 * half},
                                        {2, 0.12 * half}})
                                   .translated(0, size.height() / 2);
    canvas.fill(arrow, advice ? yellow : faded(white, 0.75F));
    canvas.line(arrow, faded(ink, advice ? 1 : 0.7F), 0.14 * half);
}

void paintDiceTable(const Canvas& canvas, QSizeF size) {
    const double rim = std::min(size.width(), size.height()) * 0.07;
    const auto inset = [](const QRectF& box, double by) { return box.adjusted(by, by, -by, -by); };
    const QRectF outer = inset(QRectF({}, size), 0.4 * rim);
    canvas.shadow(roundedBox(outer, 0.7 * rim), 0.4 * rim);
    canvas.wood(roundedBox(outer, 0.7 * rim), walnut);
    const QRectF bed = inset(outer, rim);
    const QPainterPath cloth = roundedBox(bed, 0.3 * rim);
    QRadialGradient light(bed.center(), 0.62 * std::max(bed.width(), bed.height()));
    light.setStops({{0, verdigris.darker(108)}, {1, verdigris.darker(175)}});
    canvas.fill(cloth, light);
    canvas.within(cloth, [&] {
        const double pitch = 2.4 * rim;
        for (int row = 0; row < 2 * bed.height() / pitch + 1 && canvas.finish() == Finish::Painted; ++row) {
            for (int column = 0; column < bed.width() / pitch + 1; ++column) {
                const QPointF knot = bed.topLeft() + pitch * QPointF(column + 0.5 * (row % 2), 0.5 * row);
                canvas.fill(star(knot, (row % 2 == 0 ? 0.16 : 0.07) * pitch, 4), faded(paleGold, 0.13F));
            }
        }
    });
    canvas.hollow(cloth, 0.6 * rim);
    canvas.fillet(cloth, 0.13 * rim);
    // Bone lozenges let into the rim.
    const QRectF inlay = inset(outer, rim / 2);
    const QPolygonF corners(inlay);
    for (int edge = 0; edge < 4; ++edge) {
        const QLineF run(corners[edge], corners[edge + 1]);
        const int count = static_cast<int>(run.length() / (1.5 * rim));
        for (int place = 0; place < count; ++place)
            canvas.fill(star(run.pointAt(1.0 * place / count), (place % 2 == 0 ? 0.3 : 0.15) * rim, 4),
                        place % 2 == 0 ? bone : gold);
    }
}

} // namespace alfonsine::art

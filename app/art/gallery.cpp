#include "art/gallery.h"

#include "art/escaques_board.h"
#include "art/pieces.h"
#include "art/tables_board.h"
#include "engine/tables/position_text.h"

#include <QRandomGenerator>

namespace alfonsine::art {
namespace {

Picture escaquesPicture(bool withPlanets) {
    return {{escaques::size, escaques::size}, [withPlanets](const Canvas& canvas) {
                escaques::paintBoard(canvas);
                for (Side planet = 0; withPlanets && planet < astronomy::planetCount; ++planet)
                    escaques::paintPlanet(canvas, planet,
                                          escaques::longitudeOf(planet, astronomy::homeArrangement()[planet]));
            }};
}

Picture boardPicture(const QStringList& parts) {
    const Listing& listing = listingOf(parts[1].toStdString());
    const Recipe recipe = listing.recipe(completed({}, listing.options));
    const auto* game = std::get_if<tables::Description>(&recipe);
    if (game == nullptr)
        return escaquesPicture(parts[0] == "diagram");
    const TablesLayout layout(*game, parts.contains("flipped"));
    return {layout.size(), [&listing, parts, layout, game = *game](const Canvas& canvas) {
                if (parts[0] == "route") {
                    paintRoute(canvas, layout, game, parts[2].toInt(), liveryOf(listing, parts[2].toInt()));
                    return;
                }
                paintTablesBoard(canvas, layout, listing);
                if (parts[0] == "diagram" || parts.contains("numbered"))
                    paintPointNumbers(canvas, layout);
                if (parts[0] != "diagram")
                    return;
                // On the seven-sided board every side goes the same way round.
                const int routes = game.movement == tables::Movement::Circuit ? 1 : game.sides();
                for (Side side = 0; side < routes; ++side)
                    paintRoute(canvas, layout, game, side, liveryOf(listing, side), 0.2 * side);
                paintMen(canvas, layout, listing, game, parsePosition(game.start, game, nullptr));
            }};
}

} // namespace

void Picture::paintInto(const Canvas& canvas, const QRectF& box) const {
    const double scale = std::min(box.width() / size.width(), box.height() / size.height());
    canvas.at(box.center() - scale * QPointF(size.width(), size.height()) / 2, 0, [&] {
        canvas.painter().scale(scale, scale);
        paint(canvas);
    });
}

Picture pictureOf(const QString& name, QSizeF room) {
    const QStringList parts = name.split('/');
    const QString& kind = parts[0];
    const QString which = parts.value(1);
    constexpr QSizeF piece(pieceSize, pieceSize);
    if (kind == "man")
        return {piece, [which](const Canvas& canvas) { paintMan(canvas, which); }};
    if (kind == "counter")
        return {piece, paintCounter};
    if (kind == "carrier")
        return {piece, [which](const Canvas& canvas) { paintCarrier(canvas, which); }};
    if (kind == "portrait")
        return {portraitSize, [which](const Canvas& canvas) { paintPortrait(canvas, which); }};
    if (kind == "dice-table")
        return {room, [room](const Canvas& canvas) { paintDiceTable(canvas, room); }};
    if (kind == "band")
        return {room, [room](const Canvas& canvas) { paintBand(canvas, room); }};
    if (kind == "arrow")
        return {room, [room, which](const Canvas& canvas) { paintArrow(canvas, room, which == "advice"); }};
    if (kind == "aspect")
        return {{66, 16}, [which](const Canvas& canvas) {
                    escaques::paintAspect(canvas, {0, 8, 66, 8}, static_cast<Reason>(which.toInt()));
                }};
    if (kind == "board" || kind == "route" || kind == "diagram")
        return boardPicture(parts);
    const QString file = kind + '/' + which;
    return {room, [file, room, tint = QColor(parts.value(2))](const Canvas& canvas) {
                canvas.figure(file, QRectF({}, room), tint);
            }};
}

QImage vellumTile() {
    constexpr int side = 384;
    QImage tile(side, side, QImage::Format_RGB32);
    QRandomGenerator speckle(1283);
    std::array<float, side> wave = {};
    for (int index = 0; index < side; ++index)
        wave[index] = static_cast<float>(std::sin(2 * M_PI * index / side));
    for (int y = 0; y < side; ++y) {
        const std::span row(reinterpret_cast<QRgb*>(tile.scanLine(y)), side);
        for (int x = 0; x < side; ++x) {
            const float mottle = wave[(x + 2 * y) % side] * wave[(3 * x + 5 * side - y) % side] +
                                 0.6F * wave[(7 * x + 3 * y) % side] * wave[(2 * x + 9 * (side - y)) % side];
            const int shade = static_cast<int>(1.3F * mottle + static_cast<float>(speckle.generate() % 6)) - 3;
            row[x] = qRgb(pigment::vellum.red() + shade, pigment::vellum.green() + shade,
                          pigment::vellum.blue() + shade * 3 / 2);
        }
    }
    return tile;
}

} // namespace alfonsine::art

#pragma once

#include "art/canvas.h"
#include "engine/catalogue/catalogue.h"

/// The things that move. Each is drawn in a square of `pieceSize`.
namespace alfonsine::art {

constexpr double pieceSize = 100;

/// The name of the men that a side plays with: "white", "spring", "mars", or "seat-3" in a dice game.
QString liveryOf(const Listing& game, Side side);
QString seatLivery(Seat seat);
QString planetId(Side planet);
QString signId(int sign);
QColor colourOf(const QString& livery);
/// Mercury's colours are many, so its paint is a wheel round `centre`.
void paintInLivery(const Canvas& canvas, const QPainterPath& path, const QString& livery, QPointF centre,
                   double inkWidth);
QColor motley(int index);

void paintMan(const Canvas& canvas, const QString& livery);
void paintCounter(const Canvas& canvas);
/// The square that slides in a planet's groove.
void paintCarrier(const Canvas& canvas, const QString& planet);
/// A planet in a niche under a pointed arch; a fifth taller than it is wide.
void paintPortrait(const Canvas& canvas, const QString& planet);
constexpr QSizeF portraitSize(pieceSize, 1.2 * pieceSize);
/// Where a portrait's figure stands.
constexpr QRectF portraitFigure(6, 26, 88, 88);

/// A strip of patterned border.
void paintBand(const Canvas& canvas, QSizeF size);
/// Pointing right, the whole length of `size`: gold for advice, and otherwise a faint trace.
void paintArrow(const Canvas& canvas, QSizeF size, bool advice);
/// The board on which dice are thrown, at any proportions.
void paintDiceTable(const Canvas& canvas, QSizeF size);

} // namespace alfonsine::art

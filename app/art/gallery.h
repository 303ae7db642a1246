#pragma once

#include "art/canvas.h"

#include <functional>

namespace alfonsine::art {

/// Something that can be drawn on any thread, at any size.
struct Picture {
    /// In its own units.
    QSizeF size;
    std::function<void(const Canvas&)> paint;

    /// As large as fits, in the middle of `box`.
    void paintInto(const Canvas& canvas, const QRectF& box) const;
};

/// The picture of that name. `room` gives the proportions of those that have none of their own.
///
///     man/LIVERY  counter  carrier/PLANET  portrait/PLANET  dice-table  band  arrow/last  arrow/advice  aspect/REASON
///     board/GAME[/flipped][/numbered]  route/GAME/SIDE[/flipped]  diagram/GAME
///     FOLDER/FILE[/#rrggbb], for an SVG of assets/art, tinted if a colour is given
Picture pictureOf(const QString& name, QSizeF room = {1, 1});

/// Vellum with a faint grain, which tiles without a seam.
QImage vellumTile();

} // namespace alfonsine::art

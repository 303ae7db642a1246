#pragma once

#include "engine/tables/description.h"

#include <QLineF>
#include <QMap>
#include <QPolygonF>

namespace alfonsine::art {

/// A point of the board, a side's hand, or its men borne off.
using Place = int;

constexpr Place handOf(Side side) {
    return tables::mostPoints + 1 + side;
}

constexpr Place offOf(Side side) {
    return handOf(tables::mostSides) + side;
}

constexpr bool isPoint(Place place) {
    return place >= 1 && place <= tables::mostPoints;
}

/// The place of an engine's point, `tables::hand` or `tables::off`.
constexpr Place placeFor(Side side, int point) {
    if (point == tables::hand)
        return handOf(side);
    return point == tables::off ? offOf(side) : point;
}

/// Where everything lies on a tables board, in the board's own units.
class TablesLayout {
public:
    enum class Shape : std::uint8_t { Oblong, Round, Heptagon };

    struct Spot {
        /// From the middle of the first man to the middle of the farthest that a stack may reach.
        QLineF stack;
        QPointF number = {};
    };

    static constexpr QPointF roundCentre = {500, 500};
    static constexpr QPointF heptagonCentre = {500, 516};
    static constexpr double roundRadius = 432;
    /// From the centre to the corners of the playing field.
    static constexpr double heptagonRadius = 458;

    TablesLayout() = default;
    TablesLayout(const tables::Description& game, bool flipped);

    Shape shape() const { return shape_; }
    QSizeF size() const { return size_; }
    double manSize() const { return manSize_; }
    const QMap<Place, Spot>& spots() const { return spots_; }
    /// The angle of the middle of a side's own section of a round or seven-sided board.
    double angleOfSection(Side side) const;
    /// The two halves of an oblong board.
    const QList<QRectF>& halves() const { return halves_; }

    /// The middle of the man at `index` in a stack of `count`. Tall stacks close up.
    QPointF manAt(Place place, int index, int count) const;
    /// The place nearest to `point`, or 0 if none is near.
    Place placeAt(QPointF point) const;
    /// Where a man passes on his way along the route, clear of the stacks.
    QPointF laneAt(Place place) const;

private:
    void layOblong(const tables::Description& game);
    void layRound(const tables::Description& game);
    void layHeptagon(const tables::Description& game);

    Shape shape_ = Shape::Oblong;
    bool flipped_ = false;
    int sides_ = 2;
    QSizeF size_ = {1000, 1000};
    double manSize_ = 1;
    QMap<Place, Spot> spots_;
    QList<QRectF> halves_;
};

} // namespace alfonsine::art

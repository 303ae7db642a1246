#include "art/tables_layout.h"

#include "art/canvas.h"

namespace alfonsine::art {

TablesLayout::TablesLayout(const tables::Description& game, bool flipped) : flipped_(flipped), sides_(game.sides()) {
    if (game.sides() == 2)
        layOblong(game);
    else if (game.movement == tables::Movement::Circuit)
        layHeptagon(game);
    else
        layRound(game);
}

void TablesLayout::layOblong(const tables::Description& game) {
    constexpr double pitch = 66;
    constexpr double rim = 34;
    constexpr double bar = 92;
    constexpr double edge = 82;
    constexpr double height = 790;
    constexpr double reach = 240;
    manSize_ = 64;
    const double half = game.quarter * pitch;
    const double width = 2 * (rim + half) + bar;
    size_ = {width + pitch + rim - 8, height};
    for (const double left : {rim, rim + half + bar})
        halves_ << QRectF(left, edge, half, height - 2 * edge);

    const auto column = [&](double x, bool near, double first) {
        const auto y = [&](double fromEdge) { return near != flipped_ ? height - fromEdge : fromEdge; };
        return Spot{{x, y(first), x, y(first + reach)}, {x, y(30)}};
    };
    for (int point = 1; point <= game.points; ++point) {
        const bool near = point <= game.points / 2;
        const int index = near ? point - 1 : game.points - point;
        const double x = rim + (index + 0.5) * pitch + (index >= game.quarter ? bar : 0);
        spots_[point] = column(flipped_ ? width - x : x, near, edge);
    }
    for (const Side side : {0, 1}) {
        if (game.hasHand() && game.movement != tables::Movement::Stacks)
            spots_[handOf(side)] = column(width / 2, side == 0, edge + 10);
        if (game.bearsOff())
            spots_[offOf(side)] = column(width + pitch / 2 - 10, side == 0, edge + 10);
    }
}

double TablesLayout::angleOfSection(Side side) const {
    const double first = shape_ == Shape::Round ? 225 : 270;
    return first + side * 360.0 / sides_ + (flipped_ && shape_ == Shape::Round ? 180 : 0);
}

void TablesLayout::layRound(const tables::Description& game) {
    shape_ = Shape::Round;
    manSize_ = 62;
    for (int point = 1; point <= game.points; ++point) {
        const double angle = angleOfSection(0) - 45 + (point - 0.5) * 15;
        spots_[point] = {{polar(roundCentre, roundRadius - 16, angle), polar(roundCentre, 262, angle)},
                         polar(roundCentre, roundRadius + 33, angle)};
    }
    for (Side side = 0; side < sides_; ++side) {
        const QPointF corner = polar(roundCentre, 455 * M_SQRT2, angleOfSection(side));
        const auto along = [&](double from, double to, double turn) {
            return Spot{
                {polar(corner, from, angleOfSection(side) + turn), polar(corner, to, angleOfSection(side) + turn)}};
        };
        spots_[handOf(side)] = along(0, 125, -135);
        spots_[offOf(side)] = along(76, 135, 135);
    }
}

void TablesLayout::layHeptagon(const tables::Description& game) {
    shape_ = Shape::Heptagon;
    manSize_ = 50;
    const double apothem = heptagonRadius * std::cos(M_PI / 7);
    for (int point = 1; point <= game.points; ++point) {
        const double angle = angleOfSection((point - 1) / 7);
        const auto across = [&](double distance, double pitch) {
            return polar(polar(heptagonCentre, distance, angle), ((point - 1) % 7 - 3) * pitch, angle + 90);
        };
        spots_[point] = {{across(apothem - 12, 52), across(apothem - 112, 39)}, across(apothem + 28, 53)};
    }
}

QPointF TablesLayout::manAt(Place place, int index, int count) const {
    const QLineF stack = spots_.value(place).stack;
    const double pitch = std::min(0.93 * manSize_, stack.length() / std::max(1, count - 1));
    return stack.pointAt(index * pitch / stack.length());
}

Place TablesLayout::placeAt(QPointF point) const {
    Place nearest = 0;
    double least = 0.85 * manSize_;
    for (auto spot = spots_.begin(); spot != spots_.end(); ++spot) {
        const QPointF run = spot->stack.p2() - spot->stack.p1();
        const double along = QPointF::dotProduct(point - spot->stack.p1(), run) / QPointF::dotProduct(run, run);
        const double distance = QLineF(point, spot->stack.pointAt(std::clamp(along, 0.0, 1.0))).length();
        if (distance < least) {
            least = distance;
            nearest = spot.key();
        }
    }
    return nearest;
}

QPointF TablesLayout::laneAt(Place place) const {
    return spots_.value(place).stack.pointAt(shape_ == Shape::Oblong ? 0.95 : 0.9);
}

} // namespace alfonsine::art

#pragma once

#include "engine/core/seats.h"

#include <QList>
#include <QPointF>
#include <QString>

/// What the explorer says of each thing on the astronomical boards.
namespace alfonsine::text {

struct Lore {
    QString title;
    /// What the book says, in our words; and, kept apart, what it does not.
    QString book;
    QString general;
};

struct Attribute {
    QString name;
    /// Where it is in the planet's figure, from 0 to 1.
    QPointF place;
};

Lore planetLore(Side planet);
QList<Attribute> attributesOf(Side planet);
Lore ringLore(Side planet);
Lore signLore(int sign);
/// From fire, 0, to earth, 3.
Lore elementLore(int element);
Lore escaquesLore();
/// Of a space of the seven-sided tables, or with 0 of the whole board.
Lore sevenSidedLore(int space);

} // namespace alfonsine::text

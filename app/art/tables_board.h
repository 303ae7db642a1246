#pragma once

#include "art/canvas.h"
#include "art/tables_layout.h"
#include "engine/catalogue/catalogue.h"

namespace alfonsine::art {

void paintTablesBoard(const Canvas& canvas, const TablesLayout& layout, const Listing& game);
void paintPointNumbers(const Canvas& canvas, const TablesLayout& layout);
/// A side's way: where it enters, the way that it goes, and its home. `lane` moves it aside, so that several fit.
void paintRoute(const Canvas& canvas, const TablesLayout& layout, const tables::Description& game, Side side,
                const QString& livery, double lane = 0);
void paintMen(const Canvas& canvas, const TablesLayout& layout, const Listing& listing, const tables::Description& game,
              const tables::Position& position);

/// How many men of a side are to be seen at each place. In Doblet those in hand stand on their stacks.
QMap<Place, int> menByPlace(const tables::Description& game, const tables::Position& position, Side side);

} // namespace alfonsine::art

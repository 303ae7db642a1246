#pragma once

#include "engine/catalogue/game.h"
#include "engine/record/record.h"

#include <QStringList>

namespace alfonsine::text {

QString planetName(Side planet);
QString signName(int sign);
QString aspectName(Reason aspect);
QString levelName(Level level);
/// "White", "Spring" or "Mars"; empty in the dice games, whose sides do not differ.
QString sideName(const Listing& game, Side side);
/// What a seat is called until it is given a name.
QString standInName(Seat seat);
QString seatName(const std::string& given, Seat seat);
QStringList seatNames(const Record& record);
/// "Ana, Bea and Ciro".
QString listed(const QStringList& items);
QString percentage(double share);
/// With its sign, unless it is nothing.
QString signedNumber(int number);
QString signedDecimal(double number);

} // namespace alfonsine::text

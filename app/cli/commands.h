#pragma once

#include "cli/arguments.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace alfonsine::cli {

/// A command's answer, for programs and for people.
struct Report {
    QJsonDocument json;
    QList<QStringList> table;
};

Report games(const Arguments& arguments);
Report odds(const Arguments& arguments);
Report play(const Arguments& arguments);
Report moves(const Arguments& arguments);
Report hint(const Arguments& arguments);
Report simulate(const Arguments& arguments);
Report replay(const Arguments& arguments);
Report sky(const Arguments& arguments);
Report roster(const Arguments& arguments);

inline QString percent(double share) {
    return QString::number(100 * share, 'f', 2) + '%';
}

/// Seats count from 1 outside the program.
inline QJsonValue seatOrNull(Seat seat) {
    return seat == nobody ? QJsonValue() : QJsonValue(seat + 1);
}

} // namespace alfonsine::cli

#include "cli/commands.h"
#include "engine/astronomy/ephemeris.h"
#include "files/roster.h"
#include "text/dates.h"
#include "text/names.h"

namespace alfonsine::cli {

Report sky(const Arguments& arguments) {
    const QDate day = text::parseDate(arguments.text("date"), QLocale::c());
    const QString calendar = text::isJulian(day) ? "Julian" : "Gregorian";
    QJsonObject longitudes;
    QJsonObject signs;
    QList<QStringList> table = {{"Date", text::spellDate(day, QLocale::c()), calendar}};
    for (Side planet = 0; planet < astronomy::planetCount; ++planet) {
        const QString id = QString::fromStdString(std::string(astronomy::planetIds[planet]));
        const double longitude = astronomy::longitudeOn(static_cast<double>(day.toJulianDay()), planet);
        const int sign = astronomy::signAtLongitude(longitude);
        longitudes[id] = longitude;
        signs[id] = QString::fromStdString(std::string(astronomy::signIds[sign]));
        table << QStringList{text::planetName(planet), QString::number(longitude, 'f', 2) + u'°', text::signName(sign)};
    }
    return {QJsonDocument(QJsonObject{{"calendar", calendar.toLower()}, {"longitude", longitudes}, {"sign", signs}}),
            table};
}

Report roster(const Arguments& arguments) {
    const QStringList names = files::readRoster(arguments.subject());
    QList<QStringList> table;
    for (const QString& name : names)
        table << QStringList{QString::number(table.size() + 1), name};
    return {QJsonDocument(QJsonObject{{"names", QJsonArray::fromStringList(names)}}), table};
}

} // namespace alfonsine::cli

#pragma once

#include <QDate>
#include <QLocale>

/// Days from the year 1000 to 3000, in the calendar of their time: Julian before 15 October 1582.
namespace alfonsine::text {

QDate firstDay();
QDate lastDay();
bool isJulian(QDate day);

/// Reads a date as people type it in `locale`'s language, English or Spanish. Throws `Failure`, saying why not.
QDate parseDate(const QString& typed, const QLocale& locale = {});
/// In a form that `parseDate` reads back.
QString spellDate(QDate day, const QLocale& locale = {});

} // namespace alfonsine::text

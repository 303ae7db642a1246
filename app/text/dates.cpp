#include "text/dates.h"

#include "text/problems.h"

#include <QCalendar>
#include <QCoreApplication>
#include <QRegularExpression>

namespace alfonsine::text {
namespace {

struct Dates {
    Q_DECLARE_TR_FUNCTIONS(Dates)
};

constexpr int firstYear = 1000;
constexpr int lastYear = 3000;

QCalendar julian() {
    return QCalendar(QCalendar::System::Julian);
}

/// From 1, or 0 if the word does not begin a month's name.
int monthNamed(const QString& word, const QLocale& locale) {
    for (const QLocale& language : {locale, QLocale(QLocale::English), QLocale(QLocale::Spanish)})
        for (int month = 1; month <= 12 && word.size() >= 3; ++month)
            if (language.monthName(month).startsWith(word, Qt::CaseInsensitive))
                return month;
    return 0;
}

QCalendar::YearMonthDay partsOf(const QString& typed, const QLocale& locale) {
    static const QRegularExpression token(R"([0-9]+|\p{L}+)");
    static const QStringList fillers = {"st", "nd", "rd", "th", "of", "the", "de", "del", "º", "ad", "ce"};
    const auto unreadable = [&] {
        return Failure(
            Dates::tr("“%1” is not a whole date. Write one like 1 June 1252 or 1252-06-01.").arg(typed.left(40)));
    };
    QList<int> numbers;
    int month = 0;
    for (const auto& match : token.globalMatch(typed)) {
        const QString word = match.captured().toLower();
        if (word[0].isDigit())
            numbers << word.left(9).toInt();
        else if (month == 0 && monthNamed(word, locale) != 0)
            month = monthNamed(word, locale);
        else if (!fillers.contains(word))
            throw unreadable();
    }
    if (numbers.size() != (month != 0 ? 2 : 3) || typed.startsWith('-'))
        throw unreadable();
    if (numbers.first() > 31)
        return {numbers.first(), month != 0 ? month : numbers[1], numbers.last()};
    if (numbers.last() < 100)
        throw Failure(Dates::tr("The year is ambiguous; write all four of its digits."));
    if (month != 0)
        return {numbers[1], month, numbers[0]};
    // English is written both ways round, so there only a number above twelve can tell.
    const bool eitherWay = locale.language() == QLocale::English || locale.language() == QLocale::C;
    if (eitherWay && numbers[0] <= 12 && numbers[1] <= 12 && numbers[0] != numbers[1])
        throw Failure(
            Dates::tr("“%1” is ambiguous, as either number could be the month; write the month’s name.").arg(typed));
    const bool monthFirst = eitherWay && numbers[1] > 12;
    return {numbers[2], numbers[monthFirst ? 0 : 1], numbers[monthFirst ? 1 : 0]};
}

} // namespace

QDate firstDay() {
    return {firstYear, 1, 1, julian()};
}

QDate lastDay() {
    return {lastYear, 12, 31};
}

bool isJulian(QDate day) {
    return day < QDate(1582, 10, 15);
}

QDate parseDate(const QString& typed, const QLocale& locale) {
    constexpr int longest = 100;
    const QCalendar::YearMonthDay parts = partsOf(typed.trimmed().left(longest), locale);
    if (parts.year < firstYear || parts.year > lastYear)
        throw Failure(Dates::tr("The year %1 is out of range; the sky is known from %2 to %3.")
                          .arg(parts.year)
                          .arg(firstYear)
                          .arg(lastYear));
    const bool early = std::tuple(parts.year, parts.month, parts.day) < std::tuple(1582, 10, 15);
    const QDate day(parts.year, parts.month, parts.day, early ? julian() : QCalendar());
    if (!day.isValid())
        throw Failure(Dates::tr("There is no day %1 in month %2 of the year %3.")
                          .arg(parts.day)
                          .arg(parts.month)
                          .arg(parts.year));
    if (early && !isJulian(day))
        throw Failure(
            Dates::tr("That day never was: when the calendar was reformed, 4 October 1582 was followed by the 15th."));
    return day;
}

QString spellDate(QDate day, const QLocale& locale) {
    //: A QLocale date format: day, month's name, year.
    return locale.toString(day, Dates::tr("d MMMM yyyy"), isJulian(day) ? julian() : QCalendar());
}

} // namespace alfonsine::text

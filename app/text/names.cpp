#include "text/names.h"

#include <QCoreApplication>
#include <QLocale>

namespace alfonsine::text {
namespace {

struct Names {
    Q_DECLARE_TR_FUNCTIONS(Names)
};

} // namespace

QString planetName(Side planet) {
    return QStringList{Names::tr("Saturn"), Names::tr("Jupiter"), Names::tr("Mars"), Names::tr("Sun"),
                       Names::tr("Venus"),  Names::tr("Mercury"), Names::tr("Moon")}
        .value(planet);
}

QString signName(int sign) {
    return QStringList{Names::tr("Aries"),       Names::tr("Taurus"),    Names::tr("Gemini"),   Names::tr("Cancer"),
                       Names::tr("Leo"),         Names::tr("Virgo"),     Names::tr("Libra"),    Names::tr("Scorpio"),
                       Names::tr("Sagittarius"), Names::tr("Capricorn"), Names::tr("Aquarius"), Names::tr("Pisces")}
        .value(sign);
}

QString aspectName(Reason aspect) {
    switch (aspect) {
    case Reason::Sextile: return Names::tr("Sextile");
    case Reason::Trine: return Names::tr("Trine");
    case Reason::Square: return Names::tr("Square");
    case Reason::Opposition: return Names::tr("Opposition");
    case Reason::Conjunction: return Names::tr("Conjunction");
    default: return Names::tr("No aspect");
    }
}

QString levelName(Level level) {
    switch (level) {
    case Level::Random: return Names::tr("Computer: at random");
    case Level::Novice: return Names::tr("Computer: novice");
    case Level::Baseline: return Names::tr("Computer: rules of thumb");
    case Level::Adept: return Names::tr("Computer: adept");
    case Level::Master: return Names::tr("Computer: master");
    }
    return {};
}

QString sideName(const Listing& game, Side side) {
    if (game.family == Family::Dice)
        return {};
    if (game.family == Family::Astronomy)
        return planetName(side);
    if (game.mostSeats == 2)
        return QStringList{Names::tr("White"), Names::tr("Black")}.value(side);
    return QStringList{Names::tr("Spring"), Names::tr("Summer"), Names::tr("Autumn"), Names::tr("Winter")}.value(side);
}

QString standInName(Seat seat) {
    return QStringList{Names::tr("Castile"), Names::tr("León"),    Names::tr("Toledo"), Names::tr("Galicia"),
                       Names::tr("Seville"), Names::tr("Córdoba"), Names::tr("Murcia")}
        .value(seat, Names::tr("Player %1").arg(seat + 1));
}

QString seatName(const std::string& given, Seat seat) {
    return given.empty() ? standInName(seat) : QString::fromStdString(given).simplified();
}

QStringList seatNames(const Record& record) {
    QStringList names;
    for (const Participant& seat : record.seats)
        names << seatName(seat.name, static_cast<Seat>(names.size()));
    return names;
}

QString listed(const QStringList& items) {
    return QLocale().createSeparatedList(items);
}

QString percentage(double share) {
    return Names::tr("%1%").arg(QLocale().toString(100 * std::max(share, 0.0), 'f', 1));
}

QString signedDecimal(double number) {
    const QString sign = number > 0 ? "+" : "−";
    return (std::abs(number) < 0.005 ? QString() : sign) + QLocale().toString(std::abs(number), 'f', 2);
}

QString signedNumber(int number) {
    const QString sign = number > 0 ? "+" : "−";
    return (number == 0 ? QString() : sign) + QLocale().toString(std::abs(number));
}

} // namespace alfonsine::text

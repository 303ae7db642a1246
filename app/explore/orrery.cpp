#include "explore/orrery.h"

#include "art/escaques_board.h"
#include "art/pieces.h"
#include "desk/preferences.h"
#include "engine/astronomy/ephemeris.h"
#include "engine/astronomy/escaques.h"
#include "print/paper.h"
#include "text/dates.h"
#include "text/names.h"
#include "text/problems.h"

namespace alfonsine {

namespace board = art::escaques;
using astronomy::planetCount;
using astronomy::signAtLongitude;

Orrery::Orrery(QObject* parent)
    : QObject(parent), chosen_(nobody), day_(static_cast<double>(QDate::currentDate().toJulianDay())) {
    goHome();
    Preferences::onNewLanguage(this, [this] { realSky_ ? setDay(day_) : rearrange(false); });
}

double Orrery::firstDay() {
    return static_cast<double>(text::firstDay().toJulianDay());
}

double Orrery::lastDay() {
    return static_cast<double>(text::lastDay().toJulianDay());
}

void Orrery::goHome() {
    for (Side planet = 0; planet < planetCount; ++planet)
        longitudes_[planet] = board::longitudeOf(planet, astronomy::homeArrangement()[planet]);
    rearrange(false);
}

void Orrery::choose(int planet) {
    chosen_ = planet;
    rearrange(realSky_);
}

void Orrery::drag(int planet, QPointF to) {
    longitudes_.at(planet) = art::angleOf(board::centre, to) - 90;
    rearrange(false);
}

void Orrery::nudge(int planet, int spaces) {
    longitudes_.at(planet) = board::longitudeOf(
        planet, astronomy::spaceAtLongitude(longitudes_[planet], astronomy::ringSize(planet)) + spaces);
    rearrange(false);
}

void Orrery::run(double turns) {
    const double meanThrow = (astronomy::Escaques::die.faces + 1) / 2.0;
    for (Side planet = 0; planet < planetCount; ++planet)
        longitudes_[planet] += turns * meanThrow * 360 / astronomy::ringSize(planet);
    rearrange(false);
}

void Orrery::setDay(double day) {
    day_ = std::clamp(day, firstDay(), lastDay());
    QStringList backwards;
    for (Side planet = 0; planet < planetCount; ++planet) {
        longitudes_[planet] = astronomy::longitudeOn(day_, planet);
        if (std::remainder(astronomy::longitudeOn(day_ + 0.1, planet) - longitudes_[planet], 360) < 0)
            backwards << text::planetName(planet);
    }
    retrograde_ =
        backwards.isEmpty() ? tr("No planet is retrograde.") : tr("Retrograde: %1.").arg(text::listed(backwards));
    rearrange(true);
}

void Orrery::typeDate(const QString& typed) {
    problem_ = text::attempt([&] { setDay(static_cast<double>(text::parseDate(typed).toJulianDay())); });
    emit changed();
}

void Orrery::setToday() {
    setDay(static_cast<double>(QDate::currentDate().toJulianDay()));
}

void Orrery::traceTrails() {
    // Each trail is long enough for a loop, and drifts across its groove with age, so that a loop opens out.
    constexpr std::array<double, planetCount> daysPerBead = {24, 20, 10, 3, 8, 4, 0.4};
    constexpr int beads = 28;
    QList<QPolygonF> trails(realSky_ ? planetCount : 0);
    for (Side planet = 0; planet < trails.size(); ++planet) {
        const double newest = std::floor(day_ / daysPerBead[planet]);
        for (int bead = beads - 1; bead >= 0; --bead) {
            const double then = (newest - bead) * daysPerBead[planet];
            const double age = (day_ - then) / (beads * daysPerBead[planet]);
            trails[planet] << board::placeOf(board::ringRadius(planet) + (0.4 - 0.8 * age) * board::ringWidth,
                                             astronomy::longitudeOn(then, planet));
        }
    }
    heavens_.setTrails(trails);
}

void Orrery::rearrange(bool realSky) {
    realSky_ = realSky;
    problem_.clear();
    const QDate shown = QDate::fromJulianDay(std::llround(day_));
    date_ = text::spellDate(shown);
    calendar_ = text::isJulian(shown) ? tr("Julian calendar, at noon UT") : tr("Gregorian calendar, at noon UT");
    heavens_.place(longitudes_, firstBits(planetCount), chosen_, 0);
    traceTrails();

    QList<Heavens::Aspect> aspects;
    QList<PairRow> pairs;
    for (Side first = 0; first < planetCount; ++first) {
        for (Side second = first + 1; second < planetCount; ++second) {
            const Reason aspect =
                astronomy::aspectBetween(signAtLongitude(longitudes_[first]), signAtLongitude(longitudes_[second]));
            if (aspect != Reason::None && (chosen_ == nobody || chosen_ == first || chosen_ == second))
                aspects << Heavens::Aspect{first, second, aspect};
            pairs << PairRow{
                art::planetId(first), art::planetId(second), static_cast<int>(aspect), text::aspectName(aspect),
                tr("%1 and %2: %3").arg(text::planetName(first), text::planetName(second), text::aspectName(aspect))};
        }
    }
    heavens_.setAspects(aspects);
    pairs_.set(pairs);

    const astronomy::Escaques rules({});
    QList<int> gains(chosen_ == nobody ? 0 : astronomy::signCount);
    QList<TintRow> tints;
    for (int sign = 0; sign < gains.size(); ++sign) {
        for (const Side other : Members(firstBits(planetCount) & ~bit(chosen_)))
            gains[sign] += rules.worth(astronomy::aspectBetween(sign, signAtLongitude(longitudes_[other])));
        tints << TintRow{board::placeOf(board::zodiacOuter - 35, 30 * sign + 25), gains[sign],
                         text::signedNumber(gains[sign])};
    }
    heavens_.setTints(gains);
    tints_.set(tints);
    emit changed();
}

QString Orrery::position() const {
    astronomy::Arrangement spaces = {};
    for (Side planet = 0; planet < planetCount; ++planet)
        spaces[planet] =
            static_cast<std::uint8_t>(astronomy::spaceAtLongitude(longitudes_[planet], astronomy::ringSize(planet)));
    return QString::fromStdString(astronomy::toText(spaces));
}

QString Orrery::savePicture(const QUrl& file) {
    const auto paint = [this](const art::Canvas& canvas) {
        board::paintBoard(canvas);
        heavens_.paintLines(canvas);
        for (Side planet = 0; planet < planetCount; ++planet)
            board::paintPlanet(canvas, planet, longitudes_[planet]);
    };
    return text::attempt([&] { print::savePicture({{board::size, board::size}, paint}, file.toLocalFile()); });
}

} // namespace alfonsine

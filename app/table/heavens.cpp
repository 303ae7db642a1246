#include "table/heavens.h"

#include "art/escaques_board.h"
#include "art/pieces.h"
#include "text/names.h"

namespace alfonsine {

double Heavens::carrierSize() {
    return art::escaques::carrierSize;
}

QPointF Heavens::placeOf(double radius, double longitude) {
    return art::escaques::placeOf(radius, longitude);
}

QPointF Heavens::placeOfPlanet(Side planet) const {
    return placeOf(planets_.rows()[planet].orbit, planets_.rows()[planet].longitude);
}

void Heavens::place(const Longitudes& longitudes, Bits present, Side chosen, int duration) {
    if (std::exchange(duration_, duration) != duration)
        emit changed();
    QList<PlanetRow> rows;
    for (Side planet = 0; planet < astronomy::planetCount; ++planet)
        rows << PlanetRow{
            art::planetId(planet),
            tr("%1 in %2")
                .arg(text::planetName(planet), text::signName(astronomy::signAtLongitude(longitudes[planet]))),
            longitudes[planet],
            art::escaques::ringRadius(planet),
            has(present, planet),
            planet == chosen};
    planets_.set(rows);
    if (!aspects_.isEmpty())
        emit linesChanged();
}

void Heavens::setTints(const QList<int>& gains) {
    if (std::exchange(tints_, gains) != gains)
        emit linesChanged();
}

void Heavens::setTrails(const QList<QPolygonF>& trails) {
    if (std::exchange(trails_, trails) != trails)
        emit linesChanged();
}

void Heavens::paintLines(const art::Canvas& canvas) const {
    for (int sign = 0; sign < tints_.size(); ++sign)
        art::escaques::paintTint(canvas, sign, tints_[sign]);
    for (const QPolygonF& trail : trails_)
        art::escaques::paintTrail(canvas, trail);
    for (const Aspect& aspect : aspects_)
        art::escaques::paintAspect(canvas, {placeOfPlanet(aspect.from), placeOfPlanet(aspect.to)}, aspect.kind);
}

void Heavens::setAspects(const QList<Aspect>& aspects) {
    if (std::exchange(aspects_, aspects) != aspects)
        emit linesChanged();
}

} // namespace alfonsine

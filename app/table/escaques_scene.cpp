#include "table/escaques_scene.h"

#include "art/escaques_board.h"
#include "art/pieces.h"
#include "text/names.h"

namespace alfonsine {

using astronomy::Escaques;

std::optional<Heavens::Aspect> EscaquesScene::aspectOf(const Event& event) const {
    if (event.kind != Event::Kind::Paid)
        return std::nullopt;
    return Heavens::Aspect{shown().sideOf(event.who), shown().sideOf(event.other), event.reason};
}

void EscaquesScene::present(const Event& event, int duration) {
    if (shown().as<Escaques>() == nullptr)
        return;
    if (event.kind == Event::Kind::Threw) {
        heavens_.setAspects({});
    } else if (event.kind == Event::Kind::PlanetMoved) {
        const Side planet = shown().sideOf(event.who);
        longitudes_[planet] += 360.0 * event.amount / astronomy::ringSize(planet);
        heavens_.place(longitudes_, shown().company().playing, planet, duration);
        choosing_ = false;
        emit changed();
    } else if (const auto aspect = aspectOf(event)) {
        heavens_.setAspects(heavens_.aspects() + QList{*aspect});
    }
}

void EscaquesScene::show(bool /*jumped*/) {
    const auto* play = shown().as<Escaques>();
    if (play == nullptr)
        return;
    for (Side planet = 0; planet < astronomy::planetCount; ++planet)
        longitudes_[planet] = art::escaques::longitudeOf(planet, play->state.spaces[planet]);
    const bool underWay = shown().stage() == Game::Stage::Play && !shown().result();
    const Bits playing = shown().company().playing;
    heavens_.place(longitudes_, playing, underWay ? play->state.mover : nobody, 0);

    // The aspects of the last move stay drawn.
    QList<Heavens::Aspect> aspects;
    if (const size_t cursor = session().shownCursor(); cursor > 0)
        for (const Event& event : session().playthrough().eventsOf(cursor - 1))
            if (const auto aspect = aspectOf(event); aspect && has(playing, aspect->from) && has(playing, aspect->to))
                aspects << *aspect;
    heavens_.setAspects(aspects);
    choosing_ = awaitsChoice();
    underWay ? showOutlook(*play) : outlook_.set({});
    emit changed();
}

void EscaquesScene::showOutlook(const InPlay<Escaques>& play) {
    const Side planet = play.state.mover;
    QList<ProspectRow> rows;
    int total = 0;
    int bestSoFar = std::numeric_limits<int>::min();
    for (int spaces = 1; spaces <= Escaques::die.faces; ++spaces) {
        const int gain = play.rules->gainOf(play.state, spaces);
        const int space = (play.state.spaces[planet] + spaces) % astronomy::ringSize(planet);
        const int sign = astronomy::signAt(planet, space);
        bestSoFar = std::max(bestSoFar, gain);
        total += play.rules->settings().upTo ? bestSoFar : gain;
        rows << ProspectRow{
            spaces,
            gain,
            text::signedNumber(gain),
            art::signId(sign),
            Heavens::placeOf(art::escaques::ringRadius(planet), art::escaques::longitudeOf(planet, space)),
            choosing_ && spaces <= play.state.thrown,
            tr("Moving %1 ends in %2, for %3").arg(spaces).arg(text::signName(sign), text::signedNumber(gain))};
    }
    outlook_.set(rows);
    meanGain_ = text::signedDecimal(1.0 * total / Escaques::die.faces);
}

} // namespace alfonsine

#include "explore/guidebook.h"

#include "art/escaques_board.h"
#include "art/pieces.h"
#include "art/tables_layout.h"
#include "desk/preferences.h"

namespace alfonsine {

namespace board = art::escaques;

Guidebook::Guidebook(QObject* parent) : QObject(parent) {
    begin();
    Preferences::onNewLanguage(this, &Guidebook::begin);
}

void Guidebook::begin() {
    QList<LandmarkRow> rows;
    for (int sign = 0; sign < astronomy::signCount; ++sign)
        rows << LandmarkRow{text::signLore(sign).title, board::placeOf(board::zodiacOuter - 35, 30 * sign + 15)};
    for (Side planet = 0; planet < astronomy::planetCount; ++planet)
        rows << LandmarkRow{text::ringLore(planet).title, board::placeOf(board::ringRadius(planet), 15)};
    for (int element = 0; element < std::ssize(board::elementRadii); ++element)
        rows << LandmarkRow{text::elementLore(element).title, board::placeOf(board::elementRadii[element] - 10, 0)};
    landmarks_.set(rows);
    title_.clear();
    if (sevenSided_)
        lookAtSevenSided({}, 0);
    else
        lookAt({});
}

void Guidebook::tell(const text::Lore& lore, const QString& picture, const QList<AttributeRow>& attributes) {
    if (lore.title == title_)
        return;
    title_ = lore.title;
    book_ = lore.book;
    general_ = lore.general;
    picture_ = picture;
    attributes_.set(attributes);
    emit changed();
}

void Guidebook::lookAt(QPointF point) {
    const double radius = QLineF(board::centre, point).length();
    const int sign = astronomy::signAtLongitude(art::angleOf(board::centre, point) - 90);
    const auto elementsOutside = std::ranges::count_if(board::elementRadii, [&](double edge) { return radius < edge; });
    if (radius > board::zodiacOuter)
        tell(text::escaquesLore(), {});
    else if (radius > board::zodiacInner)
        tell(text::signLore(sign), "signs/" + art::signId(sign));
    else if (elementsOutside == 0)
        tell(text::ringLore(std::min(astronomy::planetCount - 1,
                                     static_cast<Side>((board::zodiacInner - radius) / board::ringWidth))),
             {});
    else
        tell(text::elementLore(static_cast<int>(elementsOutside) - 1), {});
}

void Guidebook::lookAtPlanet(int planet) {
    QList<AttributeRow> rows;
    for (const text::Attribute& attribute : text::attributesOf(planet)) {
        const QPointF place = art::portraitFigure.topLeft() + art::portraitFigure.width() * attribute.place;
        rows << AttributeRow{attribute.name,
                             {place.x() / art::portraitSize.width(), place.y() / art::portraitSize.height()}};
    }
    tell(text::planetLore(planet), "portrait/" + art::planetId(planet), rows);
}

void Guidebook::lookAtSevenSided(QPointF point, int space) {
    constexpr double figures = 270;
    sevenSided_ = true;
    const QPointF centre = art::TablesLayout::heptagonCentre;
    if (space == 0 && QLineF(centre, point).length() < figures)
        lookAtPlanet(
            astronomy::spaceAtLongitude(art::angleOf(centre, point) - 270 + 180.0 / 7, astronomy::planetCount));
    else
        tell(text::sevenSidedLore(space), {});
}

} // namespace alfonsine

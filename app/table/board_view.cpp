#include "table/board_view.h"

#include "art/pieces.h"
#include "art/tables_board.h"
#include "desk/preferences.h"
#include "text/names.h"

namespace alfonsine {

using art::Place;

QString BoardView::suffix() const {
    return Preferences::instance().flipped ? "/flipped" : "";
}

void BoardView::setBoard(const Listing& listing, const tables::Description& game) {
    if (std::exchange(listing_, &listing) != &listing || game.start != game_.start)
        stand_.clear();
    game_ = game;
    layout_ = art::TablesLayout(game, Preferences::instance().flipped);
    picture_ = "board/" + QString::fromStdString(listing.id) + suffix() +
               (Preferences::instance().showNumbers ? "/numbered" : "");
    size_ = layout_.size();
    manSize_ = layout_.manSize();
    emit changed();
}

void BoardView::showRoute(Side side) {
    routePicture_ = side == nobody ? QString() : QString("route/%1/%2").arg(listing_->id.c_str()).arg(side) + suffix();
    emit changed();
}

void BoardView::setPosition(const tables::Position& position, const tables::Position& fullSet, Bits sides,
                            int duration) {
    if (stand_.isEmpty())
        for (Side side = 0; side < game_.sides(); ++side)
            stand_ << QList<Man>(fullSet.menOf(side), {side});
    standing_.clear();
    for (Side side = 0; side < game_.sides(); ++side) {
        QMap<Place, int> wanted = art::menByPlace(game_, position, side);
        for (const int point : game_.routes[side])
            if (wanted.value(point) > position.menAt(side, point))
                standing_ << point;
        wanted[game_.bearsOff() && has(sides, side) ? art::offOf(side) : 0] =
            fullSet.menOf(side) - position.menOf(side);
        QList<Man*> own;
        for (Man& man : stand_)
            if (man.side == side)
                own << &man;
        std::ranges::sort(own, {}, &Man::arrival);
        own.removeIf([&](const Man* man) { return wanted.value(man->place) > 0 && wanted[man->place]-- > 0; });
        for (auto place = wanted.begin(); place != wanted.end(); ++place)
            for (int count = 0; count < *place; ++count)
                *own.takeLast() = {side, place.key(), ++arrivals_};
    }
    arrange(duration);
}

void BoardView::moveMan(Side side, Place from, Place to, int duration) {
    const auto mover = std::ranges::max_element(
        stand_, {}, [&](const Man& man) { return man.side == side && man.place == from ? man.arrival : -1; });
    *mover = {side, to, ++arrivals_};
    standing_.remove(from);
    const tables::Route& route = game_.routes[side];
    const auto stepOf = [&](Place place) {
        return static_cast<size_t>(std::ranges::find(route, place) - route.begin());
    };
    if (art::isPoint(from) && art::isPoint(to) && from != to)
        for (size_t step = stepOf(from) + 1; route[step % route.size()] != to; ++step)
            mover->way << layout_.laneAt(route[step % route.size()]);
    arrange(duration);
}

int BoardView::countAt(Place place) const {
    return static_cast<int>(std::ranges::count(stand_, place, &Man::place));
}

void BoardView::arrange(int duration) {
    if (std::exchange(duration_, duration) != duration)
        emit changed();
    QList<ManRow> rows;
    for (Man& man : stand_) {
        const auto beneath = [&](const Man& other) {
            return other.place == man.place && other.side == man.side && other.arrival < man.arrival;
        };
        const auto level = static_cast<int>(std::ranges::count_if(stand_, beneath));
        const int count = countAt(man.place);
        const bool onTop = level + 1 == count;
        const bool crowded = layout_.spots().value(man.place).stack.length() < 0.85 * manSize_ * (count - 1);
        const bool captured = man.place == 0;
        QPointF at = captured ? art::TablesLayout::heptagonCentre : layout_.manAt(man.place, level, count);
        // In Doblet the upper man of a standing stack is on the lower's shoulders.
        if (level == 1 && standing_.contains(man.place))
            at = layout_.manAt(man.place, 0, count) - QPointF(0.06, 0.2) * manSize_;
        rows << ManRow{art::liveryOf(*listing_, man.side),
                       man.place,
                       std::exchange(man.way, {}),
                       at,
                       level,
                       onTop && crowded && !captured ? count : 0,
                       onTop,
                       captured};
    }
    men_.set(rows);
    describePlaces();
}

void BoardView::setMarks(const Marks& marks) {
    marks_ = marks;
    describePlaces();
}

QString BoardView::nameOf(Place place) const {
    if (art::isPoint(place))
        return tr("Point %1").arg(place);
    const bool inHand = place < art::offOf(0);
    const QString side = text::sideName(*listing_, place - (inHand ? art::handOf(0) : art::offOf(0)));
    return inHand ? tr("In hand, %1").arg(side) : tr("Borne off, %1").arg(side);
}

void BoardView::describePlaces() {
    QList<PlaceRow> rows;
    for (auto spot = layout_.spots().keyBegin(); spot != layout_.spots().keyEnd(); ++spot) {
        const Place place = *spot;
        const int count = countAt(place);
        const auto top =
            std::ranges::find_if(men_.rows(), [&](const ManRow& man) { return man.place == place && man.onTop; });
        const auto owner = std::ranges::find(stand_, place, &Man::place);
        const bool reachable = marks_.reachable.contains(place);
        const bool joins = owner != stand_.end() && std::ranges::any_of(stand_, [&](const Man& man) {
                               return man.place == marks_.chosen && man.side == owner->side;
                           });
        QStringList words = {count == 0 ? tr("%1: empty.").arg(nameOf(place))
                                        : tr("%1: %n man(men) of %2.", nullptr, count)
                                              .arg(nameOf(place), text::sideName(*listing_, owner->side))};
        if (marks_.movable.contains(place))
            words << tr("A man can move from here.");
        if (reachable)
            words << tr("The chosen man can land here.");
        words << marks_.notes.value(place);
        rows << PlaceRow{place,
                         words.join(' ').trimmed(),
                         top != men_.rows().end() ? top->at : layout_.manAt(place, 0, 1),
                         layout_.manAt(place, joins ? count : 0, count + 1),
                         marks_.movable.contains(place),
                         marks_.chosen == place,
                         reachable,
                         marks_.notes.value(place)};
    }
    places_.set(rows);
}

void BoardView::setArrows(const QList<Arrow>& arrows) {
    const auto endAt = [&](Place place) {
        return layout_.manAt(place, std::max(0, countAt(place) - 1), countAt(place));
    };
    QList<ArrowRow> rows;
    for (const Arrow& arrow : arrows)
        if (arrow.from != arrow.to && layout_.spots().contains(arrow.from))
            rows << ArrowRow{endAt(arrow.from), endAt(arrow.to), arrow.advice};
    arrows_.set(rows);
}

int BoardView::neighbour(int place, int direction, bool marked) const {
    const QSet<Place> marks = marks_.reachable.isEmpty() ? marks_.movable : marks_.reachable;
    QList<Place> places = marked && !marks.isEmpty() ? marks.values() : layout_.spots().keys();
    std::ranges::sort(places);
    const auto next = direction > 0 ? std::ranges::upper_bound(places, place) - places.begin()
                                    : std::ranges::lower_bound(places, place) - places.begin() - 1;
    return places[(next + places.size()) % places.size()];
}

} // namespace alfonsine

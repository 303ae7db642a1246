#include "table/seats.h"

#include "art/pieces.h"
#include "desk/preferences.h"
#include "engine/tables/judgement.h"
#include "files/roster.h"
#include "text/names.h"

namespace alfonsine {

std::string tidyName(const QString& name) {
    return name.simplified().left(files::longestName).toStdString();
}

std::optional<Level> levelFrom(int level) {
    return level < 0 || level >= std::ssize(levelIds) ? std::nullopt : std::optional(static_cast<Level>(level));
}

void Seats::rename(int seat, const QString& name) {
    session().setParticipant(seat, {tidyName(name), session().record().seats.at(seat).computer});
}

void Seats::setLevel(int seat, int level) {
    session().setParticipant(seat, {session().record().seats.at(seat).name, levelFrom(level)});
}

void Seats::present(const Event& event, int duration) {
    if (event.kind == Event::Kind::Threw || event.kind == Event::Kind::PlanetDrawn) {
        const bool drawn = event.kind == Event::Kind::PlanetDrawn;
        drawnPlanet_ = drawn ? art::planetId(event.amount) : QString();
        drawnBy_ = session().narratorAt(session().shownCursor() + 1).title(event.who);
        emit changed();
    }
    if (event.kind != Event::Kind::Paid)
        return;
    QList<SeatRow> rows = rows_.rows();
    const auto rowOf = [&](Seat seat) {
        return static_cast<int>(std::ranges::find(rows, seat, &SeatRow::seat) - rows.begin());
    };
    rows[rowOf(event.who)].counters -= event.amount;
    rows[rowOf(event.other)].counters += event.amount;
    rows_.set(rows);
    emit paid(rowOf(event.who), rowOf(event.other), event.amount, duration);
}

QString Seats::detailOf(Seat seat) const {
    const Game& game = shown();
    const Side side = game.sideOf(seat);
    if (side == nobody)
        return tr("No planet yet");
    QStringList parts = {text::sideName(game.listing(), side)};
    const auto* play = game.as<tables::Tables>();
    const auto* match = game.as<dice::Match>();
    if (!has(game.company().present, side))
        parts << tr("withdrawn");
    else if (!has(game.company().playing, side))
        parts << (game.listing().family == Family::Tables ? tr("finished") : tr("out"));
    else if (play != nullptr && play->rules->description().captures)
        parts << tr("%n man(men)", nullptr, play->state.position.menOf(side)).replace(u' ', QChar::Nbsp);
    else if (play != nullptr && Preferences::instance().showPips && play->rules->description().hasChoices())
        parts << tr("%n pip(s)", nullptr, pipCount(play->rules->description(), play->state.position, side));
    else if (match != nullptr && game.stage() == Game::Stage::Play && !game.result() && game.seats() == 2 &&
             side == game.company().lead)
        parts << tr("Has the lead");
    if (const auto level = session().record().seats[seat].computer)
        parts << text::levelName(*level);
    parts.removeAll(QString());
    return parts.join(" · ");
}

void Seats::show(bool jumped) {
    const Game& game = shown();
    const Listing& listing = game.listing();
    const auto* play = game.as<tables::Tables>();
    const bool planets = listing.family == Family::Astronomy;
    const QStringList names = text::seatNames(session().record());
    QList<SeatRow> rows;
    for (Seat seat = 0; seat < game.seats(); ++seat) {
        const Side side = game.sideOf(seat);
        const auto level = session().record().seats[seat].computer;
        rows << SeatRow{seat,
                        names[seat],
                        detailOf(seat),
                        side == nobody ? "man/" + art::seatLivery(seat)
                                       : (planets ? "portrait/" : "man/") + art::liveryOf(listing, side),
                        game.counters(seat),
                        game.turn().who == seat,
                        side == nobody || has(game.company().playing, side),
                        has(game.result().value_or(Result()).winners, seat),
                        level ? static_cast<int>(*level) : -1};
    }
    if (planets && game.stage() == Game::Stage::Play)
        std::ranges::sort(rows, {}, [&](const SeatRow& row) { return game.sideOf(row.seat); });
    rows_.set(rows);
    std::ranges::stable_sort(rows, std::greater(), [&](const SeatRow& row) {
        const Side side = std::max(0, game.sideOf(row.seat));
        return std::tuple(row.winner, has(game.company().present, side), row.counters,
                          play != nullptr && planets ? play->state.position.menOf(side) : 0);
    });
    standings_.set(game.result() ? rows : QList<SeatRow>());
    const bool won = game.result().value_or(Result()).soleWinner() != nobody;
    winnersPicture_ = won ? QString(rows.first().picture).replace("portrait/", "carrier/") : "ornament/icon";
    const bool singleHand = session().record().setup.singleHand;
    hasPurses_ = planets || (play != nullptr ? play->rules->description().playsOn : !singleHand);
    if (jumped || game.stage() == Game::Stage::Play)
        drawnPlanet_.clear();
    emit changed();
}

files::Spreadsheet Seats::asTable() const {
    files::Spreadsheet table = {{tr("Name"), tr("Won"), tr("Counters"), tr("Notes")}};
    for (const SeatRow& row : standings_.rows())
        table << QVariantList{row.name, row.winner ? 1 : 0, row.counters, row.detail};
    return table;
}

} // namespace alfonsine

#include "desk/library.h"

#include "desk/preferences.h"
#include "engine/catalogue/catalogue.h"
#include "text/book.h"

namespace alfonsine {

Library::Library(QObject* parent) : QObject(parent) {
    list();
    Preferences::onNewLanguage(this, &Library::list);
}

void Library::list() {
    const QList<text::Page> pages = text::allPages();
    std::map<Family, QList<GameRow>> rows;
    for (const Listing& listing : catalogue()) {
        const text::Page& page = *std::ranges::find(pages, QString::fromStdString(listing.id), &text::Page::id);
        const QString facts =
            listing.fewestSeats == listing.mostSeats
                ? tr("%1 players · %2 min").arg(listing.mostSeats).arg(page.minutes)
                : tr("%1–%2 players · %3 min").arg(listing.fewestSeats).arg(listing.mostSeats).arg(page.minutes);
        rows[listing.family] << GameRow{page.id, page.name, page.tagline, facts, page.wit};
    }
    dice_.set(rows[Family::Dice]);
    tables_.set(rows[Family::Tables]);
    astronomy_.set(rows[Family::Astronomy]);
}

} // namespace alfonsine

#include "text/command_line.h"

#include "engine/catalogue/catalogue.h"
#include "text/problems.h"

namespace alfonsine::text {

Setup setupAskedFor(const QString& game, const QCommandLineParser& parser) {
    std::vector<std::string> assignments;
    for (const QString& assignment : parser.values("option"))
        assignments.push_back(assignment.toStdString());
    const Listing& listing = listingOf(game.toStdString());
    bool whole = true;
    const int seats = parser.isSet("seats") ? parser.value("seats").toInt(&whole) : listing.usualSeats();
    if (!whole)
        throw Failure(QString("--seats is a whole number, not “%1”.").arg(parser.value("seats")));
    return {listing.id, parseOptions(assignments), seats};
}

} // namespace alfonsine::text

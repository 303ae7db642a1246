#include "cli/commands.h"
#include "engine/catalogue/game.h"
#include "engine/odds/exact_odds.h"
#include "text/book.h"
#include "text/problems.h"

namespace alfonsine::cli {

Report games(const Arguments&) {
    QJsonArray list;
    QList<QStringList> table = {{"Id", "Name", "Family", "Seats", "Options (default first)"}};
    for (const Listing& listing : catalogue()) {
        QJsonObject options;
        QStringList summary;
        for (const OptionSpec& spec : listing.options) {
            const QString name = QString::fromStdString(spec.name);
            QStringList values;
            for (const std::string& value : spec.values)
                values << QString::fromStdString(value);
            QJsonObject option = {{"default", values[0]}, {"values", QJsonArray::fromStringList(values)}};
            if (spec.range) {
                option["range"] = QJsonArray{spec.range->least, spec.range->most};
                values = {values[0], QString("%1..%2").arg(spec.range->least).arg(spec.range->most)};
            }
            options[name] = option;
            summary << name + '=' + values.join('|');
        }
        const QString id = QString::fromStdString(listing.id);
        const QString name = text::pageOf(listing.id).name;
        const QString family = QString::fromStdString(toText(listing.family));
        list << QJsonObject{{"id", id},
                            {"name", name},
                            {"family", family},
                            {"seats", QJsonArray{listing.fewestSeats, listing.mostSeats}},
                            {"options", options}};
        QString seats = QString::number(listing.fewestSeats);
        if (listing.mostSeats != listing.fewestSeats)
            seats += '-' + QString::number(listing.mostSeats);
        table << QStringList{id, name, family, seats, summary.join(' ')};
    }
    return {QJsonDocument(list), table};
}

Report odds(const Arguments& arguments) {
    const Game game(arguments.setup());
    const auto* match = game.as<dice::Match>();
    if (match == nullptr)
        throw text::Failure(
            QString("Exact odds are for the dice games, and %1 is not one; try “simulate”.").arg(arguments.subject()));
    const odds::ExactOdds exact = odds::exactOdds(*match->rules, game.seats());
    const auto jsonOf = [&](const auto& show) {
        QJsonArray win;
        QJsonArray gain;
        for (Seat seat = 0; seat < game.seats(); ++seat) {
            win << show(exact.win[seat]);
            gain << show(exact.gain[seat]);
        }
        return QJsonObject{{"win", win}, {"draw", show(exact.draw)}, {"gain", gain}};
    };
    const auto textOf = [](const odds::Fraction& fraction) { return QString::fromStdString(fraction.text); };
    QJsonObject json = jsonOf([](const odds::Fraction& fraction) { return fraction.value; });
    json["exact"] = jsonOf(textOf);

    QList<QStringList> table = {{"Seat", "Wins", "Mean gain", "Exact chance"}};
    for (Seat seat = 0; seat < game.seats(); ++seat)
        table << QStringList{QString::number(seat + 1), percent(exact.win[seat].value),
                             QString::asprintf("%+.4f", exact.gain[seat].value), textOf(exact.win[seat])};
    table << QStringList{"Draw", percent(exact.draw.value), "", textOf(exact.draw)};
    return {QJsonDocument(json), table};
}

} // namespace alfonsine::cli

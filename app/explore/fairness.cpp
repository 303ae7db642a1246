#include "explore/fairness.h"

#include "art/pieces.h"
#include "desk/preferences.h"
#include "files/files.h"
#include "text/names.h"

#include <QElapsedTimer>
#include <QLocale>

namespace alfonsine {

using astronomy::planetCount;

Fairness::Fairness(QObject* parent) : QObject(parent) {
    options_.load(listingOf("escaques"), {});
    connect(&options_, &OptionsForm::edited, this, &Fairness::clear);
    Preferences::onNewLanguage(this, [this] { show(shown_); });
    clear();
}

void Fairness::clear() {
    position_.clear();
    stop();
    show({0, std::vector<std::int64_t>(planetCount)});
}

void Fairness::follow(const QString& position) {
    if (!position_.isEmpty() && position != position_)
        clear();
}

void Fairness::run(const QString& position) {
    position_ = position;
    running_ = true;
    emit changed();
    Simulation first = {
        Setup::immediate("escaques", options_.options()), 150, {}, std::vector(planetCount, Level::Baseline)};
    first.setup.position = position.toStdString();
    worker_.start(
        [this, first](const Worker::Line& line) {
            Tally total = {0, std::vector<std::int64_t>(planetCount)};
            Simulation batch = first;
            QElapsedTimer sinceShown;
            sinceShown.start();
            // The planets take turns to lead, as the batalla would have them.
            for (int number = 0; number < 200 * planetCount && line.wanted(); ++number) {
                batch.setup.lead = number % planetCount;
                batch.seed = files::randomToken();
                total += simulate(batch);
                if (batch.setup.lead == planetCount - 1 && sinceShown.elapsed() > 30) {
                    sinceShown.restart();
                    line.send([this, total] { show(total); });
                }
            }
            return total;
        },
        [this](const Tally& total) {
            running_ = false;
            show(total);
        });
}

void Fairness::stop() {
    worker_.drop();
    running_ = false;
    emit changed();
}

void Fairness::show(const Tally& tally) {
    shown_ = tally;
    const auto games = static_cast<double>(std::max<std::int64_t>(1, tally.games));
    QList<ShareRow> rows;
    for (Side planet = 0; planet < planetCount; ++planet) {
        const double share = static_cast<double>(tally.wins[planet]) / games;
        const double margin = 1.96 * std::sqrt(share * (1 - share) / games);
        rows << ShareRow{art::planetId(planet),
                         text::planetName(planet),
                         art::colourOf(art::planetId(planet)),
                         share,
                         margin,
                         tally.games == 0 ? QString() : text::percentage(share) + " ± " + text::percentage(margin)};
    }
    shares_.set(rows);
    caption_ = tally.games == 0
                   ? tr("In a fair game each planet would win one game in seven, which the line marks.")
                   : tr("%1 games; %2 of the wins were shared. The ± is a 95% interval; the line marks one in seven.")
                         .arg(QLocale().toString(qint64{tally.games}),
                              text::percentage(static_cast<double>(tally.draws) / games));
    emit changed();
}

} // namespace alfonsine

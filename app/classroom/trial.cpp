#include "classroom/trial.h"

#include "art/pieces.h"
#include "desk/preferences.h"
#include "files/csv.h"
#include "files/files.h"
#include "print/paper.h"
#include "text/names.h"
#include "text/problems.h"

#include <QElapsedTimer>
#include <QLocale>
#include <QRandomGenerator>

#include <numeric>

namespace alfonsine {

Trial::Trial(QObject* parent) : QObject(parent) {
    setSource("3d6");
    const auto reword = [this] {
        layGrid();
        show();
        emit sourceChanged();
    };
    Preferences::onNewLanguage(this, reword);
}

QStringList Trial::names() {
    QStringList names;
    for (const QString& id : Source::ids())
        names << Source(id).name();
    return names;
}

void Trial::setSource(const QString& id) {
    source_ = id;
    throwing_ = Source(id);
    faces_ = throwing_.dice().faces;
    ofGame_ = throwing_.hand().has_value();
    exact_.assign(throwing_.outcomes().size(), 0);
    layGrid();
    clear();
    solver_.start([source = throwing_](const Worker::Line&) { return source.exact(); },
                  [this](const std::vector<double>& exact) {
                      exact_ = exact;
                      show();
                  });
}

void Trial::clear() {
    counts_.assign(exact_.size(), 0);
    tallies_.clear();
    stop();
}

void Trial::stop() {
    thrower_.drop();
    running_ = false;
    show();
}

void Trial::throwMore(int times) {
    running_ = true;
    emit changed();
    thrower_.start(
        [this, times, source = throwing_, before = counts_](const Worker::Line& line) {
            constexpr int batch = 50'000;
            DiceStream stream(QRandomGenerator::system()->generate64());
            Source::Counts counts = before;
            QElapsedTimer sinceShown;
            sinceShown.start();
            for (int left = times; left > 0 && line.wanted(); left -= batch) {
                source.sample(std::min(left, batch), stream, counts);
                if (sinceShown.elapsed() < 16)
                    continue;
                sinceShown.restart();
                line.send([this, counts] {
                    counts_ = counts;
                    show();
                });
            }
            return counts;
        },
        [this](const Source::Counts& counts) {
            counts_ = counts;
            stop();
        });
}

void Trial::load(int face) {
    QRandomGenerator& secret = *QRandomGenerator::global();
    throwing_.load(face >= 0 ? face : secret.bounded(2) * (1 + secret.bounded(faces_)));
    clear();
}

QString Trial::confess() const {
    return throwing_.heavyFace() == 0 ? tr("The dice are fair.")
                                      : tr("The dice are loaded: the %1 comes half as often again as each other face.")
                                            .arg(throwing_.heavyFace());
}

void Trial::addGroup(const QList<int>& counts) {
    tallies_ << counts;
    tallies_.last().resize(std::ssize(counts_));
    std::ranges::transform(counts_, tallies_.last(), counts_.begin(), std::plus());
    stop();
}

void Trial::removeGroup(int group) {
    std::ranges::transform(counts_, tallies_.takeAt(group), counts_.begin(), std::minus());
    stop();
}

void Trial::watch(Table* table) {
    const Playthrough& game = table->session().playthrough();
    setSource(QString("1d%1").arg(game.gameAt(0).turn().dice.faces));
    for (size_t action = 0; action < table->session().shownCursor(); ++action)
        if (const auto* dice = std::get_if<Throw>(&game.record().actions[action]))
            for (const int pips : *dice)
                ++counts_.at(pips - 1);
    show();
}

qint64 Trial::thrown() const {
    return std::accumulate(counts_.begin(), counts_.end(), qint64{0});
}

void Trial::show() {
    const QStringList outcomes = throwing_.outcomes();
    const qint64 total = thrown();
    begun_ = total > 0;
    QList<BarRow> rows;
    tallest_ = 0.01;
    for (int outcome = 0; outcome < outcomes.size(); ++outcome) {
        const double share = static_cast<double>(counts_[outcome]) / static_cast<double>(std::max<qint64>(1, total));
        rows << BarRow{outcomes[outcome],       QLocale().toString(counts_[outcome]), share, exact_[outcome],
                       text::percentage(share), text::percentage(exact_[outcome])};
        tallest_ = std::max({tallest_, share, ofGame_ ? 0.7 : 1.25 * exact_[outcome]});
    }
    bars_.set(rows);
    name_ = throwing_.name();
    caption_ = (ofGame_ ? tr("Hands played: %1") : tr("Throws: %1")).arg(QLocale().toString(total));
    const auto chance = chanceOfStraying(counts_, exact_);
    if (!chance)
        verdict_ = tr("There are too few yet to judge by.");
    else if (*chance < 0.001)
        verdict_ = tr("Fair dice would stray this far in fewer than one trial in a thousand. Something is amiss.");
    else
        verdict_ = tr("Fair dice would stray this far, or farther, in %1 of trials.").arg(text::percentage(*chance));
    groups_.clear();
    for (const QList<int>& tally : std::as_const(tallies_))
        groups_ << tr("Group %1: %n throw(s)", nullptr, std::accumulate(tally.begin(), tally.end(), 0))
                       .arg(groups_.size() + 1);
    emit changed();
}

void Trial::layGrid() {
    using namespace art::pigment;
    const Dice dice = throwing_.dice();
    QList<KeyRow> legend;
    QMap<QString, int> groupOf;
    const auto addGroup = [&](const QString& words, const QColor& colour, const auto& members) {
        int ways = 0;
        for (const auto& member : members) {
            groupOf[QString::fromStdString(toText(member.dice))] = static_cast<int>(legend.size());
            ways += member.ways;
        }
        legend << KeyRow{tr("%1: %2 of %3").arg(words).arg(ways).arg(waysOf(dice)), colour};
    };
    if (const auto& hand = throwing_.hand()) {
        for (const auto& group : Forecast(*hand, {}).groups())
            addGroup(Forecast::sentence(group.front()),
                     group.front().effect == Forecast::Effect::Wins ? gold : mixed(ultramarine, white, 0.8F), group);
    } else {
        const int totals = dice.count * (dice.faces - 1) + 1;
        for (int index = 0; index < totals; ++index) {
            std::vector<Forecast::Outcome> members;
            for (const Chance& chance : chancesOf(dice))
                if (chance.dice.total() == dice.count + index)
                    members.push_back({.dice = chance.dice, .ways = chance.weight, .after = {}});
            addGroup(QString::number(dice.count + index),
                     QColor::fromHslF(0.8F * static_cast<float>(index) / static_cast<float>(totals), 0.6F,
                                      index % 2 == 0 ? 0.7F : 0.82F),
                     members);
        }
    }
    QList<CellRow> cells;
    for (int way = 0; way < waysOf(dice); ++way) {
        Throw thrown;
        for (int size = waysOf(dice) / dice.faces; size > 0; size /= dice.faces)
            thrown.add(way / size % dice.faces + 1);
        const int group = groupOf[QString::fromStdString(toText(thrown.sorted()))];
        cells << CellRow{QString::fromStdString(toText(thrown)).remove('-'), legend[group].colour, group};
    }
    cells_.set(cells);
    legend_.set(legend);
}

QString Trial::saveCsv(const QUrl& file, Trial* beside) const {
    files::Spreadsheet table = {{tr("Experiment"), tr("Outcome"), tr("Count"), tr("Share"), tr("Exact chance")}};
    for (const Trial* trial : {this, static_cast<const Trial*>(beside)})
        for (int outcome = 0; trial != nullptr && outcome < trial->bars_.rowCount(); ++outcome) {
            const BarRow& bar = trial->bars_.rows()[outcome];
            table << QVariantList{trial->name_, bar.label, trial->counts_[outcome], bar.share, bar.exact};
        }
    return text::attempt([&] { files::write(file.toLocalFile(), files::toCsv(table)); });
}

QString Trial::savePng(const QImage& image, const QUrl& file) {
    return text::attempt([&] { print::savePng(image, file.toLocalFile()); });
}

} // namespace alfonsine

#include "classroom/source.h"

#include "engine/catalogue/game.h"
#include "engine/odds/live_odds.h"
#include "text/book.h"

#include <numeric>

namespace alfonsine {

Source::Source(const QString& id) : id_(id) {
    if (id[0].isDigit()) {
        dice_ = {id.section('d', 0, 0).toInt(), id.section('d', 1).toInt()};
        return;
    }
    const QString option = id.section(' ', 1);
    const Game game(Setup::immediate(id.section(' ', 0, 0).toStdString(),
                                     option.isEmpty() ? Options() : parseOptions({option.toStdString()})));
    hand_ = game.as<dice::Match>()->rules->hand();
    dice_ = hand_->dice;
}

QStringList Source::ids() {
    QStringList ids = {"1d6", "2d6", "3d6", "1d7", "3d7", "1d8", "3d8"};
    for (const Listing& game : diceGames()) {
        ids << QString::fromStdString(game.id);
        if (!game.readings().empty())
            ids << ids.last() + " reading=manuscript";
    }
    return ids;
}

QString Source::name() const {
    if (!hand_)
        return tr("%n die(dice) with %1 faces", nullptr, dice_.count).arg(dice_.faces);
    const QString game = id_.section(' ', 0, 0);
    QString name = text::pageOf(game.toStdString()).name;
    if (listingOf(game.toStdString()).readings().empty())
        return name;
    return name + " · " + text::conditionLabel(game, hand_->manuscript ? "reading=manuscript" : "reading=retold");
}

QStringList Source::outcomes() const {
    if (hand_)
        return {tr("The lead wins"), tr("A draw"), tr("The opponent wins")};
    QStringList totals;
    for (int total = dice_.count; total <= dice_.count * dice_.faces; ++total)
        totals << QString::number(total);
    return totals;
}

std::vector<double> Source::exact() const {
    if (hand_) {
        const auto wins = odds::LiveOdds(dice::Match(*hand_, {}, 2)).ofHand(dice::Hand());
        const double draw = 1 - wins[0] - wins[1];
        return {wins[0], draw < 1e-9 ? 0 : draw, wins[1]};
    }
    std::vector<double> chances(outcomes().size());
    for (const Chance& chance : chancesOf(dice_))
        chances[chance.dice.total() - dice_.count] += 1.0 * chance.weight / waysOf(dice_);
    return chances;
}

void Source::sample(qint64 times, DiceStream& stream, Counts& counts) const {
    using Phase = dice::Hand::Phase;
    for (; times > 0 && hand_; --times) {
        dice::Hand hand;
        while (!hand.over())
            hand_->play(hand, stream.next(hand_->diceFor(hand)));
        ++counts[hand.phase == Phase::Drawn ? 1 : (hand.phase == Phase::LeadWon ? 0 : 2)];
    }
    for (; times > 0; --times) {
        int total = 0;
        for (const int pips : stream.next(dice_))
            total += heavyFace_ != 0 && stream.below(2 * dice_.faces + 1) == 0 ? heavyFace_ : pips;
        ++counts[total - dice_.count];
    }
}

std::optional<double> chanceOfStraying(const Source::Counts& counts, const std::vector<double>& exact) {
    // The test needs five or so expected in each bin, so rare outcomes are pooled with their neighbours.
    constexpr double fewest = 5;
    const auto total = static_cast<double>(std::accumulate(counts.begin(), counts.end(), qint64{0}));
    double statistic = 0;
    double seen = 0;
    double expected = 0;
    double left = total;
    int bins = 0;
    for (size_t outcome = 0; outcome < exact.size(); ++outcome) {
        seen += static_cast<double>(counts[outcome]);
        expected += total * exact[outcome];
        if (expected < fewest || (left - expected < fewest && outcome + 1 < exact.size()))
            continue;
        statistic += (seen - expected) * (seen - expected) / expected;
        left -= expected;
        seen = expected = 0;
        ++bins;
    }
    if (bins < 2)
        return std::nullopt;
    // Wilson and Hilferty: the cube root of the statistic is very nearly normal.
    const double variance = 2.0 / (9 * (bins - 1));
    return std::erfc((std::cbrt(statistic / (bins - 1)) - 1 + variance) / std::sqrt(2 * variance)) / 2;
}

} // namespace alfonsine

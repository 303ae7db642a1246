#pragma once

#include "engine/core/dice_stream.h"
#include "engine/dice/hand.h"

#include <QCoreApplication>
#include <QStringList>

namespace alfonsine {

/// Something that the laboratory throws: dice, whose outcomes are their totals, or a hand of a dice game, whose
/// outcomes are a win for the lead, a draw and a win for the opponent.
class Source {
    Q_DECLARE_TR_FUNCTIONS(Source)

public:
    using Counts = std::vector<qint64>;

    /// "3d6", or "azar reading=manuscript".
    explicit Source(const QString& id = "3d6");
    static QStringList ids();

    QString name() const;
    Dice dice() const { return dice_; }
    const std::optional<dice::HandRules>& hand() const { return hand_; }
    QStringList outcomes() const;
    /// The chance of each outcome, with fair dice. For a game it takes a while.
    std::vector<double> exact() const;

    /// Makes a face of the dice come up half as often again as each other face; 0 makes them fair.
    void load(int face) { heavyFace_ = face; }
    int heavyFace() const { return heavyFace_; }
    void sample(qint64 times, DiceStream& stream, Counts& counts) const;

private:
    QString id_;
    Dice dice_;
    std::optional<dice::HandRules> hand_;
    int heavyFace_ = 0;
};

/// How often chance alone strays at least as far from `exact` as `counts` do, by the chi-squared test; none if there
/// are too few to tell.
std::optional<double> chanceOfStraying(const Source::Counts& counts, const std::vector<double>& exact);

} // namespace alfonsine

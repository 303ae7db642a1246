#pragma once

#include "engine/dice/match.h"

#include <QCoreApplication>
#include <QStringList>

namespace alfonsine {

/// Every throw that could come next in a hand, played through the rules and gathered by what it would do.
class Forecast {
    Q_DECLARE_TR_FUNCTIONS(Forecast)

public:
    enum class Effect : std::uint8_t { Wins, Draws, Point, Pair, Scores, Extra, Restarts, Rises, Nothing };

    struct Outcome {
        Throw dice;
        int ways = 0;
        Effect effect = Effect::Nothing;
        /// Whom it favours, or nobody.
        dice::Role role = nobody;
        dice::Hand after;
    };

    Forecast(const dice::HandRules& rules, const dice::Hand& hand);

    const std::vector<Outcome>& outcomes() const { return outcomes_; }
    /// The outcomes with one effect for one role, wins first.
    std::vector<std::vector<Outcome>> groups() const;
    /// Which throws those are: "3–6, 15–18".
    QString throwsOf(const std::vector<Outcome>& group) const;

    /// `name` is that of the player whom it favours.
    static QString sentence(Effect effect, const QString& name);
    /// The same for players who are known only by their roles.
    static QString sentence(const Outcome& outcome);
    static QString word(Effect effect);

private:
    std::vector<Outcome> outcomes_;
};

} // namespace alfonsine

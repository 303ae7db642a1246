#pragma once

#include "engine/odds/live_odds.h"
#include "models/worker.h"
#include "table/forecast.h"
#include "table/scene.h"

#include <QColor>

namespace alfonsine {

struct TotalRow {
    Q_GADGET
    ROLE(int, total)
    /// The emblem of the player whose point it is.
    ROLE(QString, owner)
    /// What throwing it now would do.
    ROLE(QString, word)
    ROLE(QColor, colour)
    ROLE(int, ways)
    /// Its ways against those of the likeliest total, and the part of them that does what `word` says.
    ROLE(double, likelihood)
    ROLE(double, share)
    ROLE(bool, justThrown)
    ROLE(QString, description)
};

struct EffectRow {
    Q_GADGET
    ROLE(QString, words)
    ROLE(QString, dice)
    ROLE(QColor, colour)
    ROLE(QString, chance)
};

struct ContenderRow {
    Q_GADGET
    ROLE(QString, name)
    ROLE(QList<int>, pips)
    ROLE(bool, stillIn)
    ROLE(bool, succeeded)
    ROLE(QString, chance)
};

/// The table of a dice game: its points, its stakes and its odds.
class DiceScene : public alfonsine::Scene {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the table")
    ROWS(TotalRow, totals)
    ROWS(EffectRow, effects)
    /// Only in sudden death.
    ROWS(ContenderRow, contenders)
    SHOWN(QString, heading)
    /// The counters at stake, and how many of them a raise would add.
    SHOWN(int, stakes)
    SHOWN(int, offered)
    SHOWN(QString, stakesCaption)
    SHOWN(bool, rowOfStakes)
    SHOWN(bool, mirroredTable)
    /// The two points of Panquist, by seat.
    SHOWN(QList<int>, points)
    /// The first seat's, the draw's and the second seat's; empty until they are known.
    SHOWN(QList<double>, handOdds)
    SHOWN(QList<double>, matchOdds)
    /// The greatest raise while one may be made, or else 0.
    SHOWN(int, greatestRaise)
    SHOWN(bool, answering)

public:
    using Scene::Scene;

private:
    void begin() override;
    void present(const Event& event, int duration) override;
    void show(bool jumped) override;
    void showTotals(const InPlay<dice::Match>& play, const Forecast& forecast);
    void showEffects(const InPlay<dice::Match>& play, const Forecast& forecast);
    void showContenders(const InPlay<dice::Match>& play);
    void showStakes(const InPlay<dice::Match>& play);
    Seat seatOf(dice::Role role) const;
    QColor colourOf(Forecast::Effect effect, dice::Role role) const;

    std::shared_ptr<const odds::LiveOdds> odds_;
    Worker solver_;
};

} // namespace alfonsine

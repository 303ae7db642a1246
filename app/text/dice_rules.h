#pragma once

#include "text/page.h"

#include <QCoreApplication>

/// The rules that several games of dice share, worded once.
namespace alfonsine::text::dice_rules {

struct DicePages {
    Q_DECLARE_TR_FUNCTIONS(DicePages)
};

using enum Source;
using Rules = QList<Rule>;

constexpr auto retold = "reading=retold";
constexpr auto manuscript = "reading=manuscript";

Rules batalla();
Rules purses();
Rules match();
/// The retelling proposes sudden death for some games only, so the caller says whose rule it is.
Rules suddenDeath(Source source);
Rules knockout();
Rule oneThrowEach();
Rule equalTotals();
Rule throwInTurn();
Rule whatIsATriga();
Rule race(const QString& when = {});
Rule leadThrowsOn(const QString& when);
Rules marlotaPoints();
Rule azarOpening();
Rules azarByTheManuscript(const QString& when = {});
Rules medioAzarRules();

} // namespace alfonsine::text::dice_rules

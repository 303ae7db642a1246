#pragma once

#include "text/page.h"

#include <QCoreApplication>

/// The rules that several games of tables share, worded once.
namespace alfonsine::text::tables_rules {

struct TablesPages {
    Q_DECLARE_TR_FUNCTIONS(TablesPages)
};

using enum Source;
using Rules = QList<Rule>;

Rule howToBatalla();
Rules batallaAtTables();
Rules batallaForWhite();
Rule twoDice(Source source, const QString& when = {});
Rule threeDice(Source source, const QString& when = {});
Rule threeDiceAfterLudii();
Rule oppositeRoutes();
Rule sharedRoute();
Rule fifteenInHand();
Rule fifteenInTheCorners();
Rule eachDieMoves();
Rule plainDoubles(const QString& when = {});
Rules moving();
Rule hitsToHand();
Rules entering();
Rules hittingAndEntering();
Rule obligation();
Rules obligationOrLoss();
Rules obligationOrPassing();
Rules throwAgain();
/// `half` names the points on which men go singly, which differ from game to game.
Rules singleFile(Source source, const QString& half);
Rules barata(int wall);
Rules bearingOff();
Rule firstOffWins();
Rule manera();
Rules finishing();
Rules plainRace();
Rules singleFileRace(Source source, const QString& half);
Rules asReconstruction(Rules rules);

} // namespace alfonsine::text::tables_rules

#include "text/tables_rules.h"

namespace alfonsine::text::tables_rules {

Rule howToBatalla() {
    return {Reconstruction, TablesPages::tr("The book does not describe the batalla. Here you throw one die each and "
                                            "the highest wins; anyone tied for highest throws again.")};
}

Rules batallaAtTables() {
    return {{Book, TablesPages::tr("The batalla, an opening throw, decides who has the first turn.")}, howToBatalla()};
}

Rules batallaForWhite() {
    return {{Book, TablesPages::tr(
                       "The winner of the batalla, an opening throw, takes White's side and has the first turn.")},
            howToBatalla()};
}

Rule twoDice(Source source, const QString& when) {
    return {source, TablesPages::tr("On your turn, throw two dice."), when};
}

Rule threeDice(Source source, const QString& when) {
    return {source, TablesPages::tr("On your turn, throw three dice."), when};
}

Rule threeDiceAfterLudii() {
    return {
        Reconstruction,
        TablesPages::tr(
            "On your turn, throw three dice. The book gives no number, so this follows the Digital Ludeme Project.")};
}

Rule oppositeRoutes() {
    return {Book, TablesPages::tr("White travels up the numbers from point 1 to point 24, and is home on points 19 to "
                                  "24. Black travels the other way, and is home on points 6 to 1.")};
}

Rule sharedRoute() {
    return {Book,
            TablesPages::tr(
                "Both sides travel the same way, from point 1 to point 24, and both are home on points 19 to 24.")};
}

Rule fifteenInHand() {
    return {Book, TablesPages::tr(
                      "The board starts empty. White and Black each have fifteen men in hand, waiting to enter.")};
}

Rule fifteenInTheCorners() {
    return {Book, TablesPages::tr("White piles fifteen men on point 1, and Black piles fifteen on point 24.")};
}

Rule eachDieMoves() {
    return {Book,
            TablesPages::tr("Each die moves one of your men forward by that many points, and you choose the order. One "
                            "man may use several dice, so long as it is allowed to land at every stop.")};
}

Rule plainDoubles(const QString& when) {
    return {Book, TablesPages::tr("Matching dice earn nothing extra: each is played once."), when};
}

Rules moving() {
    return {eachDieMoves(), plainDoubles()};
}

Rule hitsToHand() {
    return {Book, TablesPages::tr("There is no limit to how many men of one side a point can hold. You cannot land "
                                  "where another player has two or more. Land on a lone man of theirs and you hit it, "
                                  "sending it off the board into its owner's hand.")};
}

Rules entering() {
    return {
        {Book, TablesPages::tr("A man in hand enters at the start of its route: a 1 puts it on the first point, a 2 on "
                               "the second, and so on.")},
        {Reconstruction, TablesPages::tr("While you have any man in hand, you may not move those on the board.")},
    };
}

Rules hittingAndEntering() {
    return Rules{hitsToHand()} + entering();
}

Rule obligation() {
    return {Reconstruction, TablesPages::tr("You must play as many of your dice as you can. If that leaves a choice of "
                                            "dice, play those with the greatest total.")};
}

Rules obligationOrLoss() {
    return {obligation(), {Reconstruction, TablesPages::tr("Any die that you cannot play is lost.")}};
}

Rules obligationOrPassing() {
    return {
        obligation(),
        {Book, TablesPages::tr("Dice that you cannot play pass to the other player, who must play them under the same "
                               "rules, and may even win with them. Whatever neither of you can play is lost. Playing "
                               "passed dice does not cost you your own turn.")},
    };
}

Rules throwAgain() {
    return {
        {Book, TablesPages::tr("If all your dice show the same number, you throw again when the turn is over.")},
        {Reconstruction, TablesPages::tr("Each of the matching dice is played just once, and you have the new throw "
                                         "even if you could not play them.")},
    };
}

Rules singleFile(Source source, const QString& half) {
    return {
        {source, half, "single-file=half"},
        {Reconstruction,
         TablesPages::tr("A man entering from hand may not land on one of your own. Men already on the board may join "
                         "each other anywhere."),
         "single-file=entry"},
        {source, TablesPages::tr("Your starting pile may stay where it is, but while any of your men is on that point "
                                 "you cannot enter with a 1.")},
    };
}

Rules barata(int wall) {
    return {
        {Book, TablesPages::tr("You can also win by barata, which means shutting the other player in.")},
        {Reconstruction,
         TablesPages::tr("It is barata if you finish your whole turn with two or more men on each of %1 points in a "
                         "row along your route, while the other player has at least four men in hand.")
             .arg(wall)},
    };
}

Rules bearingOff() {
    return {
        {Book, TablesPages::tr("When all your remaining men are home, you may start bearing them off, which takes them "
                               "out of play for good.")},
        {Reconstruction, TablesPages::tr("A 1 bears off a man from the last point of your route, a 2 from the last but "
                                         "one, and so on. A die too big for any of your men bears off the one furthest "
                                         "back. You may move within home instead of bearing off.")},
    };
}

Rule firstOffWins() {
    return {Book, TablesPages::tr("The first player to bear off all their men wins, even with dice still to play.")};
}

Rule manera() {
    return {Book, TablesPages::tr("If a turn ends with no winner, and nobody could move whatever they threw, the game "
                                  "is a draw. This is called manera.")};
}

Rules finishing() {
    return bearingOff() + Rules{firstOffWins(), manera()};
}

Rules plainRace() {
    return moving() + hittingAndEntering() + obligationOrLoss() + finishing();
}

Rules singleFileRace(Source source, const QString& half) {
    return moving() + hittingAndEntering() + singleFile(source, half) + obligationOrLoss() + bearingOff() +
           Rules{firstOffWins()};
}

Rules asReconstruction(Rules rules) {
    for (Rule& rule : rules)
        rule.source = Reconstruction;
    return rules;
}

} // namespace alfonsine::text::tables_rules

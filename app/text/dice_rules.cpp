#include "text/dice_rules.h"

namespace alfonsine::text::dice_rules {

Rules batalla() {
    return {
        {Book, DicePages::tr("Two players begin with the batalla, the throw for the lead. Its winner is called the "
                             "lead, and the other player the opponent.")},
        {Reconstruction, DicePages::tr("The book does not describe the batalla. Here you throw one die each and the "
                                       "higher wins; if they are equal, throw again.")},
    };
}

Rules purses() {
    return {
        {Reconstruction,
         DicePages::tr("A match is an agreed number of hands, seven unless you choose otherwise, and everyone starts "
                       "with the same purse. A hand is worth one stake unless a rule says more. The loser pays the "
                       "winner, as far as their purse allows; a draw costs nothing.")},
        {Reconstruction, DicePages::tr("The match stops after the last hand, counting drawn ones, or as soon as a "
                                       "purse is empty. The fullest purse wins, and equal purses share the victory.")},
    };
}

Rules match() {
    return purses() +
           Rules{{Reconstruction,
                  DicePages::tr(
                      "In a match for two, the players take turns to be the lead, changing after every hand.")}};
}

Rules suddenDeath(Source source) {
    return {
        {source, DicePages::tr("Three or more can play sudden death, which is not in the book and needs no batalla. "
                               "Everyone throws once, and if nobody makes a winning throw, everyone tries again. If "
                               "several do, they alone carry on, until just one succeeds.")},
        {Reconstruction,
         DicePages::tr("The winner of sudden death collects one stake from each of the other players.")},
    };
}

Rules knockout() {
    return {
        {Retelling, DicePages::tr("A larger company can hold a knockout: play in pairs, and send the winners on until "
                                  "two meet in a final.")},
        {Reconstruction,
         DicePages::tr("A knockout has no purses: pairs are drawn at random and play one hand, with byes in the first "
                       "round only. A drawn hand is replayed, and after three draws a batalla settles it.")},
    };
}

Rule oneThrowEach() {
    return {Book, DicePages::tr("The lead throws three dice and adds up the pips. The opponent then does the same.")};
}

Rule equalTotals() {
    return {Reconstruction, DicePages::tr("If the two totals are the same, the hand is a draw.")};
}

Rule throwInTurn() {
    return {Book, DicePages::tr("Take turns to throw three dice, beginning with the lead.")};
}

Rule whatIsATriga() {
    return {Book,
            DicePages::tr("A triga is three dice alike, a low total from 3 to 6, or a high total from 15 to 18.")};
}

Rule race(const QString& when) {
    return {Book,
            DicePages::tr("Once both players have a point, throw until one of the two points comes up. Its owner wins "
                          "the hand, no matter who threw it."),
            when};
}

Rule leadThrowsOn(const QString& when) {
    return {Book, DicePages::tr("The lead keeps the dice and makes all of these throws. Any other total is ignored."),
            when};
}

Rules marlotaPoints() {
    return {
        {Book, DicePages::tr("The lead throws three dice until they total between 7 and 14. That total becomes the "
                             "opponent's point, the number that can win them the hand.")},
        {Book,
         DicePages::tr(
             "The lead throws on until a different total from 7 to 14 appears, and keeps that as their own point.")},
    };
}

Rule azarOpening() {
    return {Book, DicePages::tr("The lead throws first, and wins at once with an azar. Any other total is given to the "
                                "opponent as their point, the number that can win them the hand.")};
}

Rules azarByTheManuscript(const QString& when) {
    return {
        {Book,
         DicePages::tr("The lead throws a second time. An azar is now called reazar, and loses the hand. The point "
                       "just given away is called encuentro; any other total becomes the lead's own point."),
         when},
        {Reconstruction,
         DicePages::tr("After an encuentro the hand starts again from the beginning, with the lead still throwing."),
         when},
        race(when),
        {Reconstruction,
         DicePages::tr("For these throws the dice go back and forth, starting with the opponent. Every other total is "
                       "ignored, even an azar."),
         when},
    };
}

Rules medioAzarRules() {
    return {
        {Book, DicePages::tr("Throw three dice and add the pips. A total from 3 to 7 or from 14 to 18 is an azar. The "
                             "totals from 8 to 13 can become points, the numbers that players wait for.")},
        {Book, DicePages::tr("The lead throws first, and an azar wins one stake straight away. Any other total is "
                             "given to the opponent as their point, and the hand is now worth three stakes.")},
        {Book, DicePages::tr("The lead throws on in search of a point of their own. Each azar along the way adds one "
                             "stake to the hand.")},
        {Book, DicePages::tr("If the search turns up a point that belongs to the opponent, the lead has one extra "
                             "throw. An azar on that throw wins the hand for the lead.")},
        {Retelling,
         DicePages::tr("If the extra throw is not an azar, its total becomes another of the opponent's points, unless "
                       "it is one already, and the search goes on. The opponent may end up owning all six."),
         retold},
        {Reconstruction,
         DicePages::tr(
             "If the extra throw is not an azar, its total takes the place of the opponent's point, three stakes are "
             "added, and the search goes on. This is one way to read an unclear line of the book."),
         manuscript},
        {Book, DicePages::tr("The search ends when the lead, on any throw but an extra one, makes a total from 8 to 13 "
                             "that is not the opponent's. That is the lead's point.")},
        {Retelling,
         DicePages::tr("Now take turns to throw, starting with the opponent. You win the hand by throwing a point of "
                       "your own; no other throw decides it."),
         retold},
        {Book,
         DicePages::tr("Now the lead throws on until one of the two points comes up. Its owner wins the hand; no other "
                       "throw decides it."),
         manuscript},
    };
}

} // namespace alfonsine::text::dice_rules

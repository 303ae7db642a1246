#include "text/page.h"

#include <QCoreApplication>

namespace alfonsine::text {
namespace {

struct AstronomyPages {
    Q_DECLARE_TR_FUNCTIONS(AstronomyPages)
};

using enum Source;
using Rules = QList<Rule>;

Rules takingPlanets() {
    return {
        {Book, AstronomyPages::tr(
                   "The game uses dice with seven sides. If one lands on an end, read the end that is uppermost. If it "
                   "lands with a ridge upwards, read the face that is turned towards the thrower.")},
        {Book, AstronomyPages::tr("Seven players each throw one die to find their planet: 7 is Saturn, 6 Jupiter, 5 "
                                  "Mars, 4 the Sun, 3 Venus, 2 Mercury and 1 the Moon.")},
        {Reconstruction, AstronomyPages::tr("Throw again if your planet is taken, or simply agree who has which. As "
                                            "few as two can play, leaving the spare planets off the board.")},
    };
}

Rules turnOrder() {
    return {
        {Book,
         AstronomyPages::tr("The batalla, an opening throw with the seven-sided die, decides who has the first turn.")},
        {Reconstruction,
         AstronomyPages::tr("The highest throw wins the batalla, and anyone tied for highest throws again. Turns then "
                            "follow the planets from Saturn down to the Moon, and round to Saturn once more.")},
    };
}

Rule withdrawing() {
    return {Reconstruction, AstronomyPages::tr("Anyone who has to leave may withdraw, and their pieces come off the "
                                               "board. They keep their counters, but cannot win.")};
}

Page escaques() {
    return {
        .id = "escaques",
        .name = AstronomyPages::tr("Escaques"),
        .folio = "95r–96v",
        .tagline = AstronomyPages::tr("Be a planet, and win or pay as the heavens turn."),
        .introduction = AstronomyPages::tr(
            "This is astronomical chess, and its board is the cosmos: four elements at the centre, seven heavens for "
            "the planets and an eighth for the signs. You guide one planet round the zodiac, gaining from those that "
            "regard it with love and paying for hatred. The heavens are not fair, for changing sign loses on average, "
            "and the outer planets do it less often."),
        .minutes = 15,
        .wit = 0,
        .rules =
            takingPlanets() +
            Rules{
                {Book,
                 AstronomyPages::tr("Each planet has its own ring, divided among the twelve signs. The Moon has one "
                                    "space in each sign, Mercury two, and so on outwards to Saturn with seven.")},
                {Book, AstronomyPages::tr("Saturn starts in Aquarius, Jupiter in Sagittarius, Mars in Scorpio, the Sun "
                                          "in Leo, Venus in Taurus, Mercury in Virgo and the Moon in Cancer.")},
                {Reconstruction, AstronomyPages::tr("Each planet begins on the first space of its sign.")},
                {Book, AstronomyPages::tr("Everyone starts with twelve counters."), "sums=twelfths"},
                {Reconstruction, AstronomyPages::tr("Everyone starts with 144 counters."), "sums=dozens"},
            } +
            turnOrder() +
            Rules{
                {Book,
                 AstronomyPages::tr("On your turn, throw one die and move your planet that many spaces round its ring, "
                                    "in the order of the signs."),
                 "move=exact"},
                {Reconstruction,
                 AstronomyPages::tr(
                     "On your turn, throw one die and move your planet in the order of the signs, by any number of "
                     "spaces from one up to the throw. This choice is Ulrich Schädler's proposal."),
                 "move=up-to"},
                {Book,
                 AstronomyPages::tr("If your planet ends in the sign where it began the move, nothing more happens. If "
                                    "it ends in a new sign, you settle up with every other planet on the board.")},
                {Book, AstronomyPages::tr("Count the signs from your planet to the other, the shorter way round. Two "
                                          "apart is sextile, three is square, four is trine and six is opposition; "
                                          "sharing a sign is conjunction. One or five apart means nothing is owed.")},
                {Book,
                 AstronomyPages::tr("Sextile and trine are aspects of love: you take 2 counters from that planet's "
                                    "player for a sextile, and 3 for a trine. Square and opposition are aspects of "
                                    "hatred, and cost you 3 and 6. Conjunction, the strongest, always costs you 12."),
                 "sums=twelfths"},
                {Reconstruction,
                 AstronomyPages::tr(
                     "You take 24 counters from that planet's player for a sextile, and 36 for a trine. A square costs "
                     "you 36, an opposition 72 and a conjunction 12. These sums follow Sue Kronenfeld's translation."),
                 "sums=dozens"},
                {Reconstruction, AstronomyPages::tr("What you lose goes to the player of the other planet. The book "
                                                    "does not say who receives it, nor how the game ends.")},
                {Reconstruction,
                 AstronomyPages::tr(
                     "A purse may go into debt, so nobody is put out. After the agreed number of rounds, twelve unless "
                     "you choose otherwise, the richest player wins; equal purses share the victory."),
                 "end=rounds"},
                {Reconstruction,
                 AstronomyPages::tr("Collect all your gains first and then pay your losses, each in turn order from "
                                    "the player after you. Nobody pays more than they have."),
                 "end=ruin"},
                {Reconstruction,
                 AstronomyPages::tr("Anyone whose purse is empty after the settling up is out, and their planet leaves "
                                    "the board. The last player left wins."),
                 "end=ruin"},
                withdrawing(),
                {Reconstruction, AstronomyPages::tr("If time is short, you may all agree to finish after the present "
                                                    "round. Players are then ranked by their counters.")},
            },
    };
}

Page astronomicalTables() {
    return {
        .id = "astronomical-tables",
        .name = AstronomyPages::tr("Astronomical tables"),
        .folio = "97r–v",
        .tagline = AstronomyPages::tr("Seven planets hunt each other until only one is left."),
        .introduction = AstronomyPages::tr("Seven bands of men, one for each planet, circle a board with seven sides. "
                                           "There is no home to reach, and a man that is caught alone never comes "
                                           "back. Keep yours together, pick off the strays and outlast the rest."),
        .minutes = 60,
        .wit = 3,
        .rules =
            takingPlanets() +
            Rules{
                {Book, AstronomyPages::tr("Each planet has one side of the board, with seven spaces. Take seven "
                                          "counters and seven men of your planet's colour. Put all the men on your "
                                          "start, the leftmost space of your side as you sit at it.")},
            } +
            turnOrder() +
            Rules{
                {Reconstruction,
                 AstronomyPages::tr("On your turn, throw three dice. The text gives no number, but the book's picture "
                                    "is reported to show three."),
                 "dice=3"},
                {Reconstruction, AstronomyPages::tr("On your turn, throw two dice. The text gives no number."),
                 "dice=2"},
                {Book,
                 AstronomyPages::tr(
                     "Men travel to the right, anticlockwise, round and round the board. They are never borne off.")},
                {Book, AstronomyPages::tr("Each die moves one of your men by that many spaces, and you choose the "
                                          "order. One man may use several dice, so long as it is allowed to land at "
                                          "every stop. Matching dice earn nothing extra.")},
                {Reconstruction,
                 AstronomyPages::tr("Step over another player's start without counting it while they have two or more "
                                    "men there, so that an opening 7 from space 1 reaches space 9. With fewer, it is "
                                    "an ordinary space. This is one reading of a damaged sentence."),
                 "starts=skipped"},
                {Reconstruction,
                 AstronomyPages::tr("Count every space, including the other players' starts. This is one reading of a "
                                    "damaged sentence."),
                 "starts=counted"},
                {Book, AstronomyPages::tr("A space can hold any number of your own men. You cannot land where another "
                                          "player has two or more.")},
                {Book, AstronomyPages::tr("Land on another player's lone man, at any stop of your move, and you "
                                          "capture it for good. Its owner pays you one counter.")},
                {Reconstruction,
                 AstronomyPages::tr("You must play as many of your dice as you can. If that leaves a choice of dice, "
                                    "play those with the greatest total. The rest are lost.")},
                {Book,
                 AstronomyPages::tr("A player with no men left is out. The last player with men on the board wins.")},
                withdrawing(),
                {Reconstruction,
                 AstronomyPages::tr(
                     "If time is short, you may all agree to finish after the present round. Players are then ranked "
                     "by their counters, and if those are equal, by the men they have left.")},
            },
    };
}

} // namespace

QList<Page> astronomyPages() {
    return {escaques(), astronomicalTables()};
}

} // namespace alfonsine::text

#include "text/dice_rules.h"

namespace alfonsine::text {
namespace {

using namespace dice_rules;

Page mayores() {
    return {
        .id = "mayores",
        .name = DicePages::tr("Mayores"),
        .folio = "65v",
        .tagline = DicePages::tr("One throw each, and the higher total wins."),
        .introduction = DicePages::tr("Dice games come no simpler than this. You throw, your friend throws, and the "
                                      "pips settle the matter. Start here if you have never played before."),
        .minutes = 1,
        .wit = 0,
        .rules = batalla() +
                 Rules{oneThrowEach(), {Book, DicePages::tr("The higher total wins the hand.")}, equalTotals()} +
                 match() + knockout(),
        .examples = {{"6-4-1 5-5-3"}},
    };
}

Page menores() {
    return {
        .id = "menores",
        .name = DicePages::tr("Menores"),
        .folio = "65v",
        .tagline = DicePages::tr("One throw each, and for once you hope for ones."),
        .introduction =
            DicePages::tr("Here is Mayores turned upside down. Each player has a single throw, and the smaller it is "
                          "the better, so a handful of sixes is the last thing you want to see."),
        .minutes = 1,
        .wit = 0,
        .rules = batalla() +
                 Rules{oneThrowEach(), {Book, DicePages::tr("The lower total wins the hand.")}, equalTotals()} +
                 match() + knockout(),
        .examples = {{"4-3-1 6-2-2"}},
    };
}

Page tantoEnUno() {
    return {
        .id = "tanto-en-uno",
        .name = DicePages::tr("Tanto en uno como en dos"),
        .folio = "65v",
        .tagline = DicePages::tr("Be the first to throw two dice that add up to the third."),
        .introduction =
            DicePages::tr("Every throw in this game is a little sum to check. You are hoping for as much on one die as "
                          "on the other two together, which happens in 45 of the 216 ways that three dice can fall."),
        .minutes = 2,
        .wit = 0,
        .rules = batalla() +
                 Rules{throwInTurn(),
                       {Book, DicePages::tr("You win the hand as soon as one of your dice equals the other two added "
                                            "together, as in 5-3-2 or 4-2-2.")}} +
                 suddenDeath(Retelling) + match(),
        .examples = {{"6-4-1 3-3-2 5-3-2"}},
    };
}

Page parConAs() {
    return {
        .id = "par-con-as",
        .name = DicePages::tr("Par con as"),
        .folio = "68v",
        .tagline = DicePages::tr("Pass the dice until someone throws a pair and an ace."),
        .introduction = DicePages::tr("All you need is a pair and an ace, the face with a single pip. Only 16 of the "
                                      "216 ways that three dice can fall will do, so expect plenty of near misses."),
        .minutes = 4,
        .wit = 0,
        .rules =
            batalla() +
            Rules{
                throwInTurn(),
                {Book, DicePages::tr("The first player to throw a pair on two dice and a 1 on the third, such as "
                                     "5-5-1, wins the hand.")},
                {Reconstruction,
                 DicePages::tr(
                     "Three ones count as a pair and an ace. Two ones with any other number, such as 4-1-1, do not.")},
            } +
            suddenDeath(Retelling) + match(),
        .examples = {{"5-5-2 4-1-1 6-3-1 3-3-1"}},
    };
}

Page triga() {
    return {
        .id = "triga",
        .name = DicePages::tr("Triga"),
        .folio = "66r",
        .tagline = DicePages::tr("Throw very high, very low or three alike to win."),
        .introduction = DicePages::tr("Middling throws get you nowhere in Triga. The dice go to and fro until someone "
                                      "throws very high, very low or three of a kind: 42 chances in 216 each time."),
        .minutes = 2,
        .wit = 0,
        .rules = batalla() +
                 Rules{throwInTurn(),
                       whatIsATriga(),
                       {Book, DicePages::tr("The first player to throw a triga wins the hand.")}} +
                 suddenDeath(Reconstruction) + match(),
        .examples = {{"6-4-1 5-5-4 4-2-1 3-3-3"}},
    };
}

Page riffa() {
    return {
        .id = "riffa",
        .name = DicePages::tr("Riffa"),
        .folio = "68r",
        .tagline = DicePages::tr("Find a pair, then pin your hopes on one last die."),
        .introduction = DicePages::tr("Riffa, also spelt Raffa, builds your score in two steps. First you throw for a "
                                      "pair, and then a single die finishes the job. The second player has the "
                                      "pleasure, or the dread, of knowing just what there is to beat."),
        .minutes = 3,
        .wit = 0,
        .rules = batalla() +
                 Rules{
                     {Book, DicePages::tr("The lead throws three dice, again and again if need be, until at least two "
                                          "of them match. That pair is set aside.")},
                     {Reconstruction, DicePages::tr("If all three match, two of them are set aside as the pair.")},
                     {Book,
                      DicePages::tr(
                          "The lead throws the remaining die once more, and adds it to the pair to make their score.")},
                     {Book, DicePages::tr("The opponent makes a score in the same way. The higher score wins the hand, "
                                          "and equal scores are a draw.")},
                 } +
                 match() + knockout(),
        .examples = {{"6-4-1 5-5-2 3 4-4-1 6"}},
    };
}

Page marlota() {
    return {
        .id = "marlota",
        .name = DicePages::tr("Marlota"),
        .folio = "67v",
        .tagline = DicePages::tr("A number for you, a number for me: whose comes up first?"),
        .introduction =
            DicePages::tr("Marlota is the gentlest way to learn about points, which many of these games use. The dice "
                          "deal each player a number, and you both watch to see which returns first. One player does "
                          "all the throwing, and may well throw the other's win."),
        .minutes = 3,
        .wit = 0,
        .rules = batalla() + marlotaPoints() + Rules{race(), leadThrowsOn({})} + match(),
        .examples = {{"6-6-4 5-3-1 4-4-1 6-4-2 5-4-1 6-5-1"}},
    };
}

Page azarEight() {
    return {
        .id = "azar-eight",
        .name = DicePages::tr("Azar with eight-sided dice"),
        .folio = "83r",
        .tagline = DicePages::tr("Azar on a grander scale, with totals up to 24."),
        .introduction = DicePages::tr(
            "King Alfonso had eight-sided dice made to hurry along a large kind of chess, and the book puts them to "
            "work at Azar too. The game keeps its shape, but there are twelve possible points to wait for."),
        .minutes = 3,
        .wit = 0,
        .rules = batalla() +
                 Rules{
                     {Book, DicePages::tr("Throw three dice numbered from 1 to 8, and add them up. A total from 3 to 7 "
                                          "or from 20 to 24 is an azar. Three alike is nothing special.")},
                     azarOpening(),
                 } +
                 azarByTheManuscript() + match(),
        .examples = {{"8-5-2 7-3-1 8-8-6 6-4-1"}},
    };
}

Page trigaPoint() {
    return {
        .id = "triga-point",
        .name = DicePages::tr("Triga with points"),
        .folio = "66r–v",
        .tagline = DicePages::tr("Miss the triga, and your throw becomes the number to chase."),
        .introduction =
            DicePages::tr("In this second form of Triga, an ordinary throw is not wasted. It becomes your point, a "
                          "number that can still win you the hand. The retelling and the manuscript disagree about who "
                          "wins when a point comes up, so see which you are playing."),
        .minutes = 2,
        .wit = 0,
        .rules =
            batalla() +
            Rules{
                whatIsATriga(),
                {Book, DicePages::tr("The lead throws three dice, and wins at once with a triga. Any other total "
                                     "becomes the lead's own point.")},
                {Book, DicePages::tr("The opponent throws next, and also wins with a triga. Otherwise the total "
                                     "becomes the opponent's point, provided it is not the lead's.")},
                {Retelling,
                 DicePages::tr("If that first throw of the opponent's is the lead's point, the opponent wins."),
                 retold},
                {Book, DicePages::tr("If that first throw of the opponent's is the lead's point, the lead wins."),
                 manuscript},
                {Retelling,
                 DicePages::tr("Once both players have a point, take turns to throw, starting with the lead. Whoever "
                               "throws a triga, or either of the two points, wins the hand."),
                 retold},
                {Book,
                 DicePages::tr("Once both players have a point, take turns to throw, starting with the lead. When "
                               "either point comes up its owner wins, no matter who threw it."),
                 manuscript},
                {Reconstruction,
                 DicePages::tr(
                     "Trigas stop counting once both points are set, so 3-3-3 is simply 9 and 4-4-4 is simply 12."),
                 manuscript},
            } +
            match(),
        .examples = {{"5-3-1 6-4-2 4-3-1 6-2-1", retold}, {"5-3-1 6-4-2 6-6-5 6-2-1", manuscript}},
    };
}

Page azar() {
    return {
        .id = "azar",
        .name = DicePages::tr("Azar"),
        .folio = "67r",
        .tagline = DicePages::tr("The throw that wins one moment loses the next."),
        .introduction = DicePages::tr(
            "Azar is an ancestor of craps, and its fortunes turn quickly. A very high or very low total wins on the "
            "first throw of a hand, but loses on the second. After that, everything hangs on the points."),
        .minutes = 3,
        .wit = 0,
        .rules =
            batalla() +
            Rules{
                {Book, DicePages::tr("Throw three dice and add the pips. A total from 3 to 6 or from 15 to 18 is an "
                                     "azar. Three alike is nothing special.")},
                azarOpening(),
                {Retelling,
                 DicePages::tr("The opponent throws next. An azar, now called reazar, loses them the hand, while their "
                               "own point wins it. Any other total is given to the lead as a point."),
                 retold},
                {Retelling,
                 DicePages::tr("From here on take turns, starting with the lead; an azar now does nothing but pass the "
                               "dice. If you throw a total that is nobody's point, you take it as an extra point of "
                               "your own and pass the dice."),
                 retold},
                {Retelling,
                 DicePages::tr(
                     "Throw any point of your own, given or taken, and you win. Throw one that the other player has "
                     "taken, and you lose. Throw the one that they were given at the start, and the hand is a draw."),
                 retold},
            } +
            azarByTheManuscript(manuscript) + match(),
        .examples = {{"5-3-1 6-4-2 6-6-5 4-3-1 5-2-1", retold}, {"5-3-1 4-3-2 6-4-1 5-2-1 6-6-5 5-4-2", manuscript}},
    };
}

Page medioAzar() {
    return {
        .id = "medio-azar",
        .name = DicePages::tr("Medio azar"),
        .folio = "70r–v",
        .tagline = DicePages::tr("The stakes climb while the lead hunts for a point."),
        .introduction = DicePages::tr(
            "Nobody knows what a hand of Medio azar will cost when it begins. The lead has to hunt for a point, and "
            "the price can climb with every miss. It is easiest to follow once you have tried Azar."),
        .minutes = 4,
        .wit = 0,
        .rules = batalla() + medioAzarRules() +
                 Rules{
                     {Book, DicePages::tr("The stakes stop rising once the lead has a point. The winner collects all "
                                          "that the hand is worth.")},
                 } +
                 match(),
        .examples = {{"5-3-1 6-5-4 4-3-2 6-4-1 6-4-2 5-2-1 5-5-2", retold},
                     {"5-3-1 6-5-4 4-3-2 6-4-1 6-4-2 6-2-1 5-4-2", manuscript}},
    };
}

Page azarPujado() {
    return {
        .id = "azar-pujado",
        .name = DicePages::tr("Azar pujado"),
        .folio = "70v",
        .tagline = DicePages::tr("The longer the hand lasts, the more it costs to lose."),
        .introduction =
            DicePages::tr("This is Medio azar with nothing to hold the stakes down. Even after the points are set, "
                          "every throw that misses makes the hand dearer, and one long wait can empty a purse."),
        .minutes = 3,
        .wit = 0,
        .rules = batalla() + medioAzarRules() +
                 Rules{
                     {Book, DicePages::tr("Once the lead has a point, every throw that fails to decide the hand adds "
                                          "one more stake. The winner collects all that the hand is worth.")},
                 } +
                 match(),
        .examples = {{"5-3-1 6-4-2 5-5-2 6-6-4 6-2-1", retold}, {"5-3-1 3-2-1 6-4-2 4-3-1 6-6-4 5-4-3", manuscript}},
    };
}

Page guirguiesca() {
    return {
        .id = "guirguiesca",
        .name = DicePages::tr("Guirguiesca"),
        .folio = "71r–v",
        .tagline = DicePages::tr("Two dice, and a chance to raise if you like your number."),
        .introduction = DicePages::tr(
            "Here at last is a dice game with a decision in it. The opponent never throws, but may raise the stakes "
            "after seeing their point. It pays to know which totals two dice make most often."),
        .minutes = 3,
        .wit = 1,
        .rules =
            batalla() +
            Rules{
                {Book,
                 DicePages::tr(
                     "The game uses two dice, and the lead makes every throw. A total of 2, 3, 11 or 12 is an azar.")},
                {Book, DicePages::tr("An azar on the first throw wins for the lead. Any other total becomes the "
                                     "opponent's point, the number that they will wait for.")},
                {Book, DicePages::tr("The opponent may now raise the value of the hand, or leave it as it is.")},
                {Reconstruction, DicePages::tr("A raise is made in whole stakes, and cannot take the hand beyond what "
                                               "the smaller purse could pay.")},
                {Retelling, DicePages::tr("The lead has to accept the raise."), retold},
                {Book, DicePages::tr("The lead may refuse the raise before throwing again."), manuscript},
                {Reconstruction, DicePages::tr("After a refusal, the hand carries on for a single stake."), manuscript},
                {Book,
                 DicePages::tr("On the second throw only, the opponent's point wins for the lead. An azar on this "
                               "throw wins for the opponent, and any other total becomes the lead's own point.")},
                {Book, DicePages::tr("The lead then throws on. When either point comes up, its owner wins the hand.")},
                {Retelling, DicePages::tr("An azar during these throws wins the hand for the opponent."), retold},
                {Book, DicePages::tr("An azar during these throws counts for nothing."), manuscript},
            } +
            match(),
        .examples = {{"4-3 5-4 6-2 6-5", retold}, {"4-3 5-4 6-2 6-5 6-3", manuscript}},
    };
}

Page panquist() {
    return {
        .id = "panquist",
        .name = DicePages::tr("Panquist"),
        .folio = "69r–v",
        .tagline = DicePages::tr("Make your point the right way and sweep all four stakes."),
        .introduction = DicePages::tr("Making your point is only half the story in Panquist: the dice that make it "
                                      "decide how much you win. Throws with a pair in them are rarer, and mostly pay "
                                      "better. The best of them sweep up all four stakes at once."),
        .minutes = 4,
        .wit = 0,
        .rules =
            batalla() + Rules{{Book, DicePages::tr("The opponent sets out four stakes in a row.")}} + marlotaPoints() +
            Rules{
                {Retelling,
                 DicePages::tr("Now take turns to throw. You win the hand only by throwing your own point yourself."),
                 retold},
                {Reconstruction, DicePages::tr("The opponent has the first of these throws."), retold},
                race(manuscript),
                leadThrowsOn(manuscript),
                {Book, DicePages::tr("Find the three dice of the winning throw in the payment table: they take one, "
                                     "two, three or four stakes. Taking all four is called panquist.")},
                {Book,
                 DicePages::tr("A 7 made with 5-1-1 takes two stakes, although its opposite faces, 6-6-2, take three."),
                 "table=written"},
                {Reconstruction,
                 DicePages::tr("A 7 made with 5-1-1 takes three stakes, like its opposite faces, 6-6-2. The book says "
                               "two; this supposes that the scribe slipped."),
                 "table=mirrored"},
                {Reconstruction, DicePages::tr("Setting out the row costs nobody anything. The loser pays for the "
                                               "stakes that were taken, and so fills it up again.")},
                {Retelling, DicePages::tr("Whoever wins a hand is the lead in the next."), retold},
                {Reconstruction,
                 DicePages::tr("Whoever wins a hand is the lead in the next, a rule borrowed from the retelling."),
                 manuscript},
            } +
            purses(),
        .examples = {{"5-3-1 6-4-1 5-4-2 6-2-1 4-4-1", retold}, {"5-3-1 6-4-1 6-6-4 5-2-1 5-2-2", manuscript}},
    };
}

} // namespace

QList<Page> dicePages() {
    return {mayores(),   menores(),    tantoEnUno(), parConAs(),  triga(),      riffa(),       marlota(),
            azarEight(), trigaPoint(), azar(),       medioAzar(), azarPujado(), guirguiesca(), panquist()};
}

} // namespace alfonsine::text

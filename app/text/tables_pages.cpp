#include "text/tables_rules.h"

namespace alfonsine::text {
namespace {

using namespace tables_rules;

Page quinzeTablas() {
    return {
        .id = "quinze-tablas",
        .name = TablesPages::tr("Quinze tablas"),
        .folio = "73r",
        .tagline = TablesPages::tr("A plain race home, and a good first game of tables."),
        .introduction =
            TablesPages::tr("Two companies of fifteen men set out from opposite ends and must find a way past each "
                            "other. The book spares this game one sentence and no rules, so everything here is a "
                            "reconstruction. It teaches the moves that most of the other tables games share."),
        .minutes = 20,
        .wit = 2,
        .rules = asReconstruction(
            Rules{
                {Reconstruction,
                 TablesPages::tr(
                     "White puts two men on each point from 1 to 7, and one on point 8. Black puts two on each point "
                     "from 24 to 18, and one on point 17. This layout comes from the Digital Ludeme Project.")},
                {Reconstruction,
                 TablesPages::tr("For a shorter game, agree on fewer men, and leave out those furthest forward.")},
                oppositeRoutes(),
            } +
            batallaAtTables() + Rules{threeDiceAfterLudii()} + plainRace()),
    };
}

Page dozeCanes() {
    return {
        .id = "doze-canes",
        .name = TablesPages::tr("Doze canes"),
        .folio = "73v",
        .tagline = TablesPages::tr("Jostle for room on six points, and let the dice decide."),
        .introduction = TablesPages::tr(
            "Also called Doze hermanos, this is a scramble for places in one corner of the board. Men are safe in "
            "pairs, but one left alone can be knocked off again. The dice make every choice, so anyone can play."),
        .minutes = 5,
        .wit = 0,
        .rules =
            Rules{{Book, TablesPages::tr("White and Black each start with twelve men in hand. Both play on the same "
                                         "six points, 1 to 6.")}} +
            batallaAtTables() +
            Rules{
                {Reconstruction, TablesPages::tr("On your turn, throw two dice. The book gives no number, so this "
                                                 "follows the Digital Ludeme Project.")},
                {Book, TablesPages::tr("Each die enters one man from your hand on the point with that number. Men "
                                       "never move along the board, and are never borne off.")},
                plainDoubles(),
                hitsToHand(),
            } +
            obligationOrLoss() +
            Rules{
                {Book, TablesPages::tr("The first player to double up their men wins.")},
                {Reconstruction,
                 TablesPages::tr(
                     "That is taken to mean having all twelve men on the board, with none of them standing alone.")},
                manera(),
            },
    };
}

Page doblet() {
    return {
        .id = "doblet",
        .name = TablesPages::tr("Doblet"),
        .folio = "74r",
        .tagline = TablesPages::tr("Unstack your men and clear them; spare dice help your rival."),
        .introduction = TablesPages::tr(
            "Six little stacks stand before each player, waiting to be taken down and cleared away. There is nothing "
            "to decide, but there is a sting: any number you cannot use goes to the other side."),
        .minutes = 4,
        .wit = 0,
        .rules =
            Rules{
                {Book, TablesPages::tr("Each side has six stacks of two men, one on top of the other. White's stand on "
                                       "points 1 to 6, and Black's on points 24 to 19.")},
            } +
            batallaAtTables() +
            Rules{
                threeDiceAfterLudii(),
                {Book, TablesPages::tr("Each number belongs to one of your points. For White, a 1 is point 1 and so on "
                                       "up to point 6. For Black, a 1 is point 24 and so on down to point 19.")},
                plainDoubles(),
                {Book, TablesPages::tr("While any of your stacks is standing, all that a die can do is bring down the "
                                       "top man on its own point.")},
                {Book, TablesPages::tr("When all six are down, each die bears off one man from its own point, taking "
                                       "it out of play. Only the exact number will do.")},
                {Reconstruction, TablesPages::tr("If your last stack comes down partway through a throw, you start "
                                                 "bearing off with the dice that are left.")},
            } +
            obligationOrPassing() + Rules{firstOffWins()},
    };
}

Page fallas() {
    return {
        .id = "fallas",
        .name = TablesPages::tr("Fallas"),
        .folio = "74v",
        .tagline = TablesPages::tr("One throw that you cannot play, and the game is lost."),
        .introduction = TablesPages::tr(
            "Being stuck is a nuisance in most games of tables, but in Fallas it is the end. Keep room for your own "
            "men to move, close points in front of the other side, and hold your breath at every throw."),
        .minutes = 5,
        .wit = 2,
        .rules =
            Rules{
                {Book, TablesPages::tr("White starts with two men on point 1 and thirteen on point 19. Black starts "
                                       "with two on point 24 and thirteen on point 6.")},
                oppositeRoutes(),
            } +
            batallaAtTables() + Rules{threeDiceAfterLudii()} + moving() + hittingAndEntering() +
            Rules{
                {Book, TablesPages::tr("If you cannot play your throw, you lose on the spot. This is a falla.")},
                {Reconstruction,
                 TablesPages::tr("You must be able to play every die. If even one has to be left over, it is a falla "
                                 "and no man moves, unless you can bear off your last man first.")},
            } +
            finishing(),
    };
}

Page seysDosEAs() {
    return {
        .id = "seys-dos-e-as",
        .name = TablesPages::tr("Seys, dos e as"),
        .folio = "75r",
        .tagline = TablesPages::tr("A short, crowded dash, where one hit means a long way back."),
        .introduction = TablesPages::tr(
            "White starts on the six, the two and the ace, with Black squeezed in between. As we reconstruct it, home "
            "is only the next quarter of the board, but a man that is hit has to come all the way round to reach it."),
        .minutes = 12,
        .wit = 2,
        .rules =
            Rules{
                {Book, TablesPages::tr("White starts with eight men on point 6, four on point 2 and three on point 1. "
                                       "Black has five on each of points 3, 4 and 5.")},
                {Reconstruction,
                 TablesPages::tr("Both sides follow one route, from point 13 up to 24 and on from point 1 to 12, so "
                                 "the men begin over halfway along it. Home is points 7 to 12.")},
            } +
            batallaForWhite() + Rules{threeDiceAfterLudii()} + plainRace(),
    };
}

Page emperador() {
    return {
        .id = "emperador",
        .name = TablesPages::tr("Emperador"),
        .folio = "75v",
        .tagline = TablesPages::tr("Run the gauntlet in single file, then build a wall."),
        .introduction = TablesPages::tr("Every man has the whole board to cross, and must travel the first half with "
                                        "no companion to keep it safe. Beyond that you can gather your men and bar the "
                                        "road. Win the race, or shut the other side in and win by barata."),
        .minutes = 30,
        .wit = 3,
        .rules =
            Rules{fifteenInTheCorners(), oppositeRoutes()} + batallaAtTables() + Rules{threeDiceAfterLudii()} +
            singleFileRace(
                Book, TablesPages::tr(
                          "Men go in single file on the first half of their route: points 1 to 12 for White, and 24 to "
                          "13 for Black. There you may not land on a man of your own, even when entering.")) +
            barata(6) + Rules{manera()},
    };
}

Page medioEmperador() {
    return {
        .id = "medio-emperador",
        .name = TablesPages::tr("Medio emperador"),
        .folio = "76r",
        .tagline = TablesPages::tr("Emperador on half a board, at close quarters throughout."),
        .introduction = TablesPages::tr(
            "Take Emperador and squeeze it into half the board. As we reconstruct the route, the two sides meet almost "
            "at once, and each is making for the very quarter that the other is trying to leave."),
        .minutes = 20,
        .wit = 3,
        .rules =
            Rules{
                fifteenInTheCorners(),
                {Reconstruction,
                 TablesPages::tr(
                     "White travels from point 1 to 6, then crosses to its home, points 19 to 24. Black travels from "
                     "point 24 to 19, then crosses to its home, points 6 to 1. The other twelve points are not used.")},
            } +
            batallaAtTables() + Rules{twoDice(Book, "dice=2"), threeDice(Reconstruction, "dice=3")} +
            singleFileRace(
                Reconstruction,
                TablesPages::tr(
                    "Men go in single file on the first half of their route: points 1 to 6 for White, and 24 to 19 for "
                    "Black. There you may not land on a man of your own, even when entering.")) +
            Rules{manera()},
    };
}

Page pareiaDeEntrada() {
    return {
        .id = "pareia-de-entrada",
        .name = TablesPages::tr("Pareia de entrada"),
        .folio = "76v",
        .tagline = TablesPages::tr("Crowd in at the same gate and chase each other home."),
        .introduction = TablesPages::tr(
            "Thirty men wait to get on to an empty board, all through the same six points. Once in, they run the same "
            "way, so the danger comes from behind. A throw with every die alike earns you another."),
        .minutes = 25,
        .wit = 2,
        .rules = Rules{fifteenInHand(), sharedRoute()} + batallaAtTables() +
                 Rules{threeDice(Book, "dice=3"), twoDice(Reconstruction, "dice=2"), eachDieMoves()} +
                 hittingAndEntering() + obligationOrLoss() + throwAgain() + finishing(),
    };
}

Page cabEQuinal() {
    return {
        .id = "cab-e-quinal",
        .name = TablesPages::tr("Cab e quinal"),
        .folio = "77r",
        .tagline = TablesPages::tr("Two tall piles, side by side, race down the same road."),
        .introduction = TablesPages::tr(
            "Both sides start shoulder to shoulder and head for the same home. Black is one point ahead, but White "
            "throws first. Hurry too much, and you leave lone men for those behind to hit."),
        .minutes = 20,
        .wit = 2,
        .rules =
            Rules{{Book, TablesPages::tr("White piles fifteen men on point 5, and Black piles fifteen on point 6.")},
                  sharedRoute()} +
            batallaForWhite() + Rules{threeDice(Book)} + plainRace(),
    };
}

Page cabEQuinalTwo() {
    return {
        .id = "cab-e-quinal-two",
        .name = TablesPages::tr("Cab e quinal with two dice"),
        .folio = "77r",
        .tagline = TablesPages::tr("Throw two dice and play a third that never changes."),
        .introduction = TablesPages::tr(
            "In this form of Cab e quinal, one die gives way to a number that you agree beforehand. Part of every turn "
            "is known in advance, so you can plan for it, and so can the other player."),
        .minutes = 18,
        .wit = 3,
        .rules =
            Rules{
                {Book, TablesPages::tr("White starts with fourteen men on point 5 and one on point 4. Black starts "
                                       "with fourteen on point 6 and one on point 7.")},
                sharedRoute(),
                {Book, TablesPages::tr("Before you start, agree on a third number. It joins every throw, and is played "
                                       "just as if it were another die.")},
            } +
            batallaForWhite() + Rules{twoDice(Book)} + plainRace(),
    };
}

Page todasTablas() {
    return {
        .id = "todas-tablas",
        .name = TablesPages::tr("Todas tablas"),
        .folio = "77v",
        .tagline = TablesPages::tr("Run, block and hit in a game very like backgammon."),
        .introduction = TablesPages::tr("Anyone who knows backgammon will feel at home here. The men begin spread over "
                                        "all four quarters, and every turn asks whether to run, to block or to hit. "
                                        "There is no doubling cube, and one win is worth the same as any other."),
        .minutes = 20,
        .wit = 3,
        .rules =
            Rules{
                {Book, TablesPages::tr("White puts two men on point 1, three on point 17 and five on point 19. Black "
                                       "puts two on point 24, three on point 8 and five on point 6.")},
                {Reconstruction,
                 TablesPages::tr("White's last five men go on point 12 and Black's on point 13, as in backgammon."),
                 "layout=backgammon"},
                {Book,
                 TablesPages::tr("White's last five men go on point 13 and Black's on point 12. This is the closest "
                                 "reading of the text."),
                 "layout=literal"},
                oppositeRoutes(),
            } +
            batallaAtTables() +
            Rules{
                twoDice(Book),
                eachDieMoves(),
                plainDoubles("doubles=plain"),
                {Reconstruction,
                 TablesPages::tr("When the two dice match, play that number four times, as in modern backgammon."),
                 "doubles=four"},
            } +
            hittingAndEntering() + obligationOrLoss() + finishing(),
    };
}

Page laquet() {
    return {
        .id = "laquet",
        .name = TablesPages::tr("Laquet"),
        .folio = "78r",
        .tagline = TablesPages::tr("No hitting: block the road and play your rival's dice."),
        .introduction =
            TablesPages::tr("No man is ever hit in Laquet, and a single one is enough to hold a point. The art lies in "
                            "getting in the way, because every number that the other player cannot use becomes yours."),
        .minutes = 15,
        .wit = 3,
        .rules =
            Rules{
                {Book,
                 TablesPages::tr("White starts with two men on point 6, three on each of points 5, 4, 3 and 2, and one "
                                 "on point 13. Black starts with fourteen on point 1 and one on point 24.")},
                {Reconstruction,
                 TablesPages::tr("Both sides travel from point 6 down to 1, then on from point 24 down to 13, and are "
                                 "home on points 18 to 13. This route follows the Académie des jeux oubliés.")},
            } +
            batallaAtTables() +
            Rules{
                {Reconstruction, TablesPages::tr("The winner of the batalla takes White's side.")},
                twoDice(Book),
            } +
            moving() +
            Rules{
                {Book, TablesPages::tr("There is no hitting, so you cannot land where the other player has even one "
                                       "man. A point can hold any number of your own.")},
            } +
            obligationOrPassing() + finishing(),
    };
}

Page buffaCortesa() {
    return {
        .id = "buffa-cortesa",
        .name = TablesPages::tr("Buffa cortesa"),
        .folio = "78v",
        .tagline = TablesPages::tr("A chase in which the dice you cannot use change sides."),
        .introduction = TablesPages::tr(
            "Both sides enter at the same corner and chase each other round the board. Any die that you cannot play is "
            "handed over, and may be used to hit you. Played with two dice, this is the book's lesser buffa."),
        .minutes = 25,
        .wit = 2,
        .rules = Rules{fifteenInHand(), sharedRoute()} + batallaAtTables() +
                 Rules{threeDice(Book, "dice=3"), twoDice(Book, "dice=2"), eachDieMoves()} + hittingAndEntering() +
                 obligationOrPassing() + throwAgain() + finishing(),
    };
}

Page buffaDeBaldrac() {
    return {
        .id = "buffa-de-baldrac",
        .name = TablesPages::tr("Buffa de baldrac"),
        .folio = "79r",
        .tagline = TablesPages::tr("Enter from opposite ends and meet head on."),
        .introduction = TablesPages::tr(
            "Each side has its own corner to enter by, so this buffa starts peacefully. Then the two companies march "
            "straight at each other, and each must make its home where the other came in."),
        .minutes = 30,
        .wit = 2,
        .rules = Rules{fifteenInHand(), oppositeRoutes()} + batallaAtTables() + Rules{threeDice(Book)} + moving() +
                 hittingAndEntering() +
                 Rules{
                     {Book,
                      TablesPages::tr("Players may hit if they wish, and must play the greatest throw that they can.")},
                     {Reconstruction, TablesPages::tr("The freedom not to hit is taken to mean that you may choose "
                                                      "another move. A lone man that you do land on is always hit.")},
                 } +
                 obligationOrLoss() + finishing(),
    };
}

Page reencontrat() {
    return {
        .id = "reencontrat",
        .name = TablesPages::tr("Reencontrat"),
        .folio = "79v",
        .tagline = TablesPages::tr("Half a lap apart, each side chases the other's stragglers."),
        .introduction =
            TablesPages::tr("The two sides circle the board in the same direction, and in our reconstruction they "
                            "start half a lap apart. Your men set out in single file, and by the time they may gather "
                            "they are in among the other player's stragglers."),
        .minutes = 30,
        .wit = 3,
        .rules =
            Rules{
                {Book, TablesPages::tr(
                           "White and Black have fifteen men each, and go round the board in the same direction.")},
                {Reconstruction, TablesPages::tr("White's men all start on point 13, travel up to 24 and go on from "
                                                 "point 1 to 12, with their home on points 7 to 12. Black's all start "
                                                 "on point 1 and travel to 24, with their home on points 19 to 24.")},
            } +
            batallaAtTables() + Rules{threeDice(Book)} +
            singleFileRace(Book, TablesPages::tr("Men go in single file on the first twelve points of their route. "
                                                 "There you may not land on a man of your own, even when entering.")) +
            Rules{manera()},
    };
}

Page emperadorSeven() {
    return {
        .id = "emperador-seven",
        .name = TablesPages::tr("Emperador with seven-sided dice"),
        .folio = "85r",
        .tagline = TablesPages::tr("A longer road, more men, and dice that go up to seven."),
        .introduction = TablesPages::tr(
            "The king had seven-sided dice made to speed up a large kind of chess, and here Emperador grows to fit "
            "them. Each quarter gains a point and each side two men, and it takes a longer wall to shut anyone in."),
        .minutes = 40,
        .wit = 3,
        .rules =
            Rules{
                {Book,
                 TablesPages::tr("The board has 28 points, seven to a quarter, and the dice are numbered from 1 to 7. "
                                 "White piles seventeen men on point 1, and Black piles seventeen on point 28.")},
                {Book, TablesPages::tr("White travels up the numbers from point 1 to point 28, and is home on points "
                                       "22 to 28. Black travels the other way, and is home on points 7 to 1.")},
            } +
            batallaAtTables() + Rules{threeDiceAfterLudii()} +
            singleFileRace(
                Book, TablesPages::tr(
                          "Men go in single file on the first half of their route: points 1 to 14 for White, and 28 to "
                          "15 for Black. There you may not land on a man of your own, even when entering.")) +
            barata(7) + Rules{manera()},
    };
}

Page elMundo() {
    return {
        .id = "el-mundo",
        .name = TablesPages::tr("El mundo"),
        .folio = "89r",
        .tagline = TablesPages::tr("Four seasons chase one another round a circular board."),
        .introduction = TablesPages::tr(
            "Four players share a round board in these tables of the four seasons. Each season has its element and its "
            "humour: air and blood for Spring, fire and choler for Summer, earth and melancholy for Autumn, water and "
            "phlegm for Winter. Dice that one cannot use pass to the next, so keep watching between your turns."),
        .minutes = 45,
        .wit = 2,
        .rules =
            Rules{
                {Book, TablesPages::tr("The board is a ring of 24 points in four sections. Spring plays green, Summer "
                                       "red, Autumn black and Winter white, and each starts with twelve men in hand.")},
                {Book, TablesPages::tr("Everyone travels up the numbers, with point 1 following point 24. Spring goes "
                                       "from 1 to 18, Summer from 7 to 24, Autumn from 13 round to 6, and Winter from "
                                       "19 round to 12. The last six points of your route are your home.")},
            } +
            batallaAtTables() +
            Rules{
                {Book, TablesPages::tr("Turns go round in the order of the seasons.")},
                threeDiceAfterLudii(),
            } +
            moving() +
            Rules{
                hitsToHand(),
                {Book,
                 TablesPages::tr("You may hit only the two seasons that follow yours: Spring, for example, may hit "
                                 "Summer and Autumn."),
                 "hit=next-two"},
                {Reconstruction, TablesPages::tr("You cannot land on a lone man of the season before yours."),
                 "hit=next-two"},
                {Reconstruction, TablesPages::tr("You may hit a lone man of any other season."), "hit=anyone"},
            } +
            entering() +
            Rules{
                obligation(),
                {Book, TablesPages::tr("Dice that you cannot play pass to the next season, who must play what they "
                                       "can, even hitting or winning, and pass on the rest. A die that would come back "
                                       "to its thrower is lost. Playing passed dice does not cost you your own turn.")},
            } +
            bearingOff() +
            Rules{
                {Reconstruction,
                 TablesPages::tr("The first player to bear off all twelve men wins, and the game stops there."),
                 "finish=first"},
                {Reconstruction,
                 TablesPages::tr("The first player to bear off all twelve men is the winner, but the rest play on "
                                 "until only one is left or nobody can move. This is closer to the book."),
                 "finish=all"},
                {Reconstruction,
                 TablesPages::tr("Scores start at nought, and on finishing you take one counter from the next season "
                                 "if they are still playing. Your unused dice are lost, and turns and passed dice skip "
                                 "you from then on. Who may hit whom does not change."),
                 "finish=all"},
                manera(),
            },
    };
}

} // namespace

QList<Page> tablesPages() {
    return {quinzeTablas(),   dozeCanes(),       doblet(),      fallas(),         seysDosEAs(),  emperador(),
            medioEmperador(), pareiaDeEntrada(), cabEQuinal(),  cabEQuinalTwo(),  todasTablas(), laquet(),
            buffaCortesa(),   buffaDeBaldrac(),  reencontrat(), emperadorSeven(), elMundo()};
}

} // namespace alfonsine::text

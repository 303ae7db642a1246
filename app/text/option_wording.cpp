#include "text/page.h"

#include <QCoreApplication>

namespace alfonsine::text {
namespace {

struct Options {
    Q_DECLARE_TR_FUNCTIONS(Options)
};

OptionWording readings(const QString& retold, const QString& manuscript) {
    return {
        Options::tr("Reading"),
        Options::tr("A popular modern retelling and the manuscript of 1283 give different rules for this game, and "
                    "different odds. The retold rules are not the book's."),
        {{"retold", Options::tr("As retold"), retold}, {"manuscript", Options::tr("By the manuscript"), manuscript}},
    };
}

OptionWording reading(const QString& game) {
    if (game == "triga-point")
        return readings(
            Options::tr("An opponent whose first throw is the lead's point wins. Once both have points, whoever throws "
                        "either point wins. Trigas still win too."),
            Options::tr("An opponent whose first throw is the lead's point loses. Once both have points, a point wins "
                        "for its owner, whoever throws it. In our reconstruction, trigas then stop counting."));
    if (game == "azar")
        return readings(
            Options::tr(
                "The opponent makes the second throw, and loses with an azar. Players then gather extra points, and "
                "win by throwing one of their own. Throwing the other player's point loses or draws."),
            Options::tr("The lead makes the second throw, and loses with an azar. Each player has just one point. It "
                        "wins for its owner, whoever throws it."));
    if (game == "medio-azar")
        return readings(
            Options::tr("If the lead's extra throw misses, the opponent can gain another point. Once both have points, "
                        "you throw in turn and must throw your own to win."),
            Options::tr(
                "If the lead's extra throw misses, it replaces the opponent's point and adds three stakes, as we read "
                "an unclear line. Once both have points, the lead throws on and either point wins for its owner."));
    if (game == "azar-pujado")
        return readings(
            Options::tr("If the lead's extra throw misses, the opponent can gain another point. Once both have points, "
                        "you throw in turn and must throw your own to win. Every other throw adds a stake."),
            Options::tr("If the lead's extra throw misses, it replaces the opponent's point and adds three stakes, as "
                        "we read an unclear line. Once both have points, the lead throws on and either point wins for "
                        "its owner. Every other throw adds a stake."));
    if (game == "guirguiesca")
        return readings(
            Options::tr("The lead has to accept a raise. Once both have points, an azar wins for the opponent."),
            Options::tr("The lead may refuse a raise. Once both have points, an azar counts for nothing."));
    if (game == "panquist")
        return readings(
            Options::tr(
                "Once both have points, you take turns to throw. Your point wins only if you throw it yourself."),
            Options::tr("Once both have points, the lead makes every throw. Either point wins for its owner."));
    return readings(Options::tr("The rules as a popular modern retelling gives them."),
                    Options::tr("The rules as the text of 1283 gives them."));
}

OptionWording paymentTable() {
    return {
        Options::tr("Payment table"),
        Options::tr("Turn all three dice over and a throw pays the same, with one exception. Did the scribe slip?"),
        {
            {"written", Options::tr("As written"), Options::tr("A throw of 5-1-1 pays two stakes, as the book says.")},
            {"mirrored", Options::tr("Mirrored"),
             Options::tr("A throw of 5-1-1 pays three stakes, to match 6-6-2. This correction is not the book's.")},
        },
    };
}

OptionWording ending() {
    return {
        Options::tr("Ending"),
        Options::tr("The book does not say how the game ends, so both endings are reconstructions."),
        {
            {"rounds", Options::tr("Richest wins"),
             Options::tr("Everyone stays in for an agreed number of rounds, in debt if need be, and the fullest purse "
                         "wins. This ending is not the book's.")},
            {"ruin", Options::tr("Last planet left"),
             Options::tr("An empty purse puts you out, and with seven players someone usually goes in the first round. "
                         "This ending is not the book's.")},
        },
    };
}

OptionWording sums() {
    return {
        Options::tr("Payments"),
        Options::tr("Two ways to understand the sums that the book sets on each aspect."),
        {
            {"twelfths", Options::tr("Out of twelve"),
             Options::tr("The book's sums, from a purse of twelve. Sextile gains 2 and trine 3; square costs 3, "
                         "opposition 6 and conjunction 12.")},
            {"dozens", Options::tr("In dozens"),
             Options::tr("Sue Kronenfeld's translation rather than our reading of the book, played with a purse of "
                         "144. Sextile gains 24 and trine 36; square costs 36, opposition 72 and conjunction 12.")},
        },
    };
}

OptionWording movement() {
    return {
        Options::tr("Moving"),
        Options::tr("Whether the die alone decides how far your planet goes."),
        {
            {"exact", Options::tr("Exactly the throw"),
             Options::tr("Move as many spaces as the die shows, as in the book. The game is pure chance.")},
            {"up-to", Options::tr("Up to the throw"),
             Options::tr("Choose any distance from one space up to the throw, which makes it a game of skill. This is "
                         "Ulrich Schädler's proposal, not the book's rule.")},
        },
    };
}

OptionWording starts() {
    return {
        Options::tr("Starting spaces"),
        Options::tr("A damaged sentence leaves it uncertain how men pass another player's start. Both readings are "
                    "reconstructions."),
        {
            {"skipped", Options::tr("Stepped over"),
             Options::tr("Another player's start is not counted while they have two or more men on it. This is one "
                         "reading of the damaged sentence.")},
            {"counted", Options::tr("Counted"),
             Options::tr(
                 "Every space is counted, starts included. This is the other reading of the damaged sentence.")},
        },
    };
}

OptionWording diceCounts(const QString& two, const QString& three) {
    return {
        Options::tr("Dice"),
        Options::tr("How many dice you throw on each turn."),
        {{"2", Options::tr("Two dice"), two}, {"3", Options::tr("Three dice"), three}},
    };
}

OptionWording dice(const QString& game) {
    if (game == "astronomical-tables")
        return diceCounts(
            Options::tr("Two moves a turn. This is a reconstruction, since the text gives no number."),
            Options::tr(
                "Three moves a turn. The text gives no number, but the book's picture is reported to show three."));
    if (game == "medio-emperador")
        return diceCounts(Options::tr("Two moves a turn, as in the book."),
                          Options::tr("Three moves a turn. This is offered as a variation, not as the book's rule."));
    const QString three = Options::tr("Three moves a turn, as in the book.");
    if (game == "buffa-cortesa")
        return diceCounts(Options::tr("Two moves a turn. This is the book's lesser buffa."), three);
    return diceCounts(Options::tr("Two moves a turn. This is offered as a variation, not as the book's rule."), three);
}

OptionWording singleFile(const QString& game) {
    const QString half =
        game == "medio-emperador"
            ? Options::tr("You may not land on your own men anywhere on the first half of your route. In this game "
                          "that is a reconstruction.")
            : Options::tr("You may not land on your own men anywhere on the first half of your route.");
    return {
        Options::tr("Single file"),
        Options::tr("Where your men are forbidden to join one another."),
        {
            {"half", Options::tr("First half of the route"), half},
            {"entry", Options::tr("Only when entering"),
             Options::tr(
                 "Only a man entering from hand is forbidden to join your own. This looser rule is a reconstruction.")},
        },
    };
}

OptionWording layout() {
    return {
        Options::tr("Layout"),
        Options::tr("Where one pile of five men stands for each side at the start."),
        {
            {"backgammon", Options::tr("As in backgammon"),
             Options::tr("White's five stand on point 12 and Black's on point 13. This is the familiar layout, but not "
                         "the closest reading of the book.")},
            {"literal", Options::tr("Closest to the text"),
             Options::tr(
                 "White's five stand on point 13 and Black's on point 12, following the book's words most closely.")},
        },
    };
}

OptionWording doubles() {
    return {
        Options::tr("Doubles"),
        Options::tr("What happens when both dice show the same number."),
        {
            {"plain", Options::tr("Nothing extra"), Options::tr("Each die is played once, as in the book.")},
            {"four", Options::tr("Played four times"),
             Options::tr("The number is played four times, as in modern backgammon. This is not the book's rule, and "
                         "is here for comparison.")},
        },
    };
}

OptionWording hitting() {
    return {
        Options::tr("Hitting"),
        Options::tr("Whose lone men you may hit."),
        {
            {"next-two", Options::tr("The next two seasons"),
             Options::tr("You may hit only the two seasons that follow yours. In our reconstruction, a lone man of the "
                         "season before yours closes its point to you.")},
            {"anyone", Options::tr("Anyone"),
             Options::tr("You may hit all three of the other seasons. This is not the book's rule.")},
        },
    };
}

OptionWording finish() {
    return {
        Options::tr("Finish"),
        Options::tr("Whether the others play on after the winner has borne off."),
        {
            {"first", Options::tr("Stop at the winner"),
             Options::tr("The game ends as soon as one player has borne off every man. This shorter ending is not the "
                         "book's.")},
            {"all", Options::tr("Play on for places"),
             Options::tr("Play goes on until one is left, and each finisher takes a counter from the next season if "
                         "they are still playing. This is a reconstruction, but closer to the book.")},
        },
    };
}

} // namespace

OptionWording optionWording(const QString& game, const QString& option) {
    if (option == "reading")
        return reading(game);
    if (option == "stake")
        return {Options::tr("Stake"), Options::tr("How many counters make one stake. Matches and their stakes are our "
                                                  "way of keeping score, not the book's.")};
    if (option == "purse")
        return {Options::tr("Purse"), Options::tr("How many counters each player starts with. The match, which is our "
                                                  "addition, ends early if a purse runs out.")};
    if (option == "hands")
        return {Options::tr("Hands"),
                Options::tr("How many hands make a match, counting draws. Playing a set number is our addition.")};
    if (option == "rounds")
        return {Options::tr("Rounds"),
                Options::tr("How many turns each player has before the richest wins. The book sets no number.")};
    if (option == "men")
        return {
            Options::tr("Men"),
            Options::tr("How many men each side has. Fewer than fifteen makes a shorter game, and is our addition.")};
    if (option == "third")
        return {Options::tr("Third number"),
                Options::tr("The agreed number that joins every throw and is played like a third die.")};
    if (option == "table")
        return paymentTable();
    if (option == "end")
        return ending();
    if (option == "sums")
        return sums();
    if (option == "move")
        return movement();
    if (option == "starts")
        return starts();
    if (option == "dice")
        return dice(game);
    if (option == "single-file")
        return singleFile(game);
    if (option == "layout")
        return layout();
    if (option == "doubles")
        return doubles();
    if (option == "hit")
        return hitting();
    if (option == "finish")
        return finish();
    return {option, {}};
}

} // namespace alfonsine::text

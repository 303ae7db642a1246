#include "text/problems.h"

#include <QCoreApplication>
#include <QStringList>

namespace alfonsine::text {
namespace {

struct Problems {
    Q_DECLARE_TR_FUNCTIONS(Problems)
};

/// What the user typed comes back short and on one line.
QString excerpt(const std::string& particular) {
    constexpr int longest = 90;
    const QString text = QString::fromStdString(particular).simplified();
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

} // namespace

QString describe(const BadInput& problem) {
    using Cause = BadInput::Cause;
    QStringList parts;
    for (const std::string& particular : problem.particulars())
        parts << excerpt(particular);
    parts.resize(4);
    const QString &a = parts[0], &b = parts[1], &c = parts[2], &d = parts[3];
    switch (problem.cause()) {
    case Cause::UnknownGame: return Problems::tr("There is no game “%1”; “alfonsine-cli games” lists them.").arg(a);
    case Cause::UnknownOption:
        return b.isEmpty() ? Problems::tr("This game has no option “%1”, nor any other.").arg(a)
                           : Problems::tr("This game has no option “%1”; its options are: %2.").arg(a, b);
    case Cause::RepeatedOption: return Problems::tr("The option “%1” is given two different values.").arg(a);
    case Cause::BadOptionValue: return Problems::tr("The option “%1” cannot be “%2”; it can be: %3.").arg(a, b, c);
    case Cause::OptionOutOfRange:
        return Problems::tr("The option “%1” cannot be “%2”; it is a whole number from %3 to %4.").arg(a, b, c, d);
    case Cause::BadSeatCount:
        return b == c ? Problems::tr("This game has %2 seats, not %1.").arg(a, b)
                      : Problems::tr("This game has from %2 to %3 seats, not %1.").arg(a, b, c);
    case Cause::BadSides: return Problems::tr("Each seat needs a side of its own.");
    case Cause::AbsentSeat: return Problems::tr("Seat %1 is not in this game.").arg(a);
    case Cause::BadThrowText: return Problems::tr("“%1” is not a throw; write one like 6-5-2.").arg(a);
    case Cause::BadActionText: return Problems::tr("Action %2, “%1”, is not an action of any game.").arg(a, b);
    case Cause::NoPositions: return Problems::tr("This game has no position text.");
    case Cause::BadPositionText:
        return Problems::tr("“%1” is not a group of men; write groups like 2@13 or 1@hand, or - for no men.").arg(a);
    case Cause::WrongSideCount:
        return Problems::tr("The position must list %2 sides, split by /, and it lists %1.").arg(a, b);
    case Cause::TooManyMen: return Problems::tr("Seat %1 has too many men; the most is %2.").arg(a, b);
    case Cause::SharedPoint: return Problems::tr("Point %1 is shared, but two sides cannot stand on one point.").arg(a);
    case Cause::RepeatedPoint: return Problems::tr("Seat %1 lists the place “%2” twice.").arg(a, b);
    case Cause::OffRoute: return Problems::tr("Point %2 is not on the route of seat %1.").arg(a, b);
    case Cause::NoHand: return Problems::tr("In this game no man is ever in hand.");
    case Cause::FinishedPosition: return Problems::tr("In this position the game is already finished.");
    case Cause::TooLarge: return Problems::tr("The file is larger than %1 MB, the limit for a saved game.").arg(a);
    case Cause::NotJson:
        return Problems::tr("The file is damaged, or is not a saved game: it stops being JSON at byte %1.").arg(a);
    case Cause::Truncated: return Problems::tr("The file is cut short: it ends before the saved game does.");
    case Cause::Foreign: return Problems::tr("The file is not a game saved by Alfonsine.");
    case Cause::NewerVersion:
        return Problems::tr("The file was saved by a newer Alfonsine, in format version %1; this one reads up to "
                            "version %2.")
            .arg(a, b);
    case Cause::BadField: return Problems::tr("The file is damaged: its field “%1” is missing or wrong.").arg(a);
    case Cause::TooManyActions: return Problems::tr("The file holds more than %1 actions, which is the limit.").arg(a);
    case Cause::IllegalAction:
        return Problems::tr("Action %2, “%1”, breaks the rules. %3").arg(a, b, describe(problem.refusal()));
    case Cause::ForgedThrow:
        return Problems::tr("Action %2, “%1”, is not the throw that the game’s seed gives.").arg(a, b);
    case Cause::BadEntrantCount: return Problems::tr("A knockout takes from %2 to %3 names, not %1.").arg(a, b, c);
    case Cause::NotForTwo: return Problems::tr("A knockout needs a game that two can play.");
    }
    return {};
}

QString describe(Refusal refusal) {
    switch (refusal) {
    case Refusal::None: return {};
    case Refusal::GameOver: return Problems::tr("The game is already over.");
    case Refusal::NotNow: return Problems::tr("That cannot be done at this point of the game.");
    case Refusal::WrongDice: return Problems::tr("Those are not the dice that are thrown here.");
    case Refusal::NotPlaying: return Problems::tr("That player is not in the game.");
    case Refusal::BeyondThrow: return Problems::tr("A planet moves at least one space, and no more than the throw.");
    case Refusal::BeyondPurse: return Problems::tr("A raise can go only as far as the smaller purse can cover.");
    case Refusal::NoSuchDie: return Problems::tr("No die that is left to play takes that man there.");
    case Refusal::NoManThere: return Problems::tr("The player on turn has no man there.");
    case Refusal::MustEnterFirst: return Problems::tr("A man in hand must enter before any other may move.");
    case Refusal::MustBringDownFirst: return Problems::tr("All six stacks must be down before a man is borne off.");
    case Refusal::AlreadyDown: return Problems::tr("That stack is already down.");
    case Refusal::MenStayPut: return Problems::tr("In this game a man never moves once he has entered.");
    case Refusal::OwnNumberOnly: return Problems::tr("In this game each die belongs to its own point.");
    case Refusal::PointClosed: return Problems::tr("That point is closed: another side holds it with two men or more.");
    case Refusal::LoneManCloses: return Problems::tr("That man cannot be hit by this side, so he closes the point.");
    case Refusal::SingleFile: return Problems::tr("Men go in single file here: one may not join another of his side.");
    case Refusal::NotAllHome: return Problems::tr("Bearing off starts only when all of a side’s men are home.");
    case Refusal::NotRearmost: return Problems::tr("A die that is larger than needed bears off only the rearmost man.");
    case Refusal::MoreDiceCanBePlayed:
        return Problems::tr("As many dice as possible must be played, and that move would waste one.");
    case Refusal::GreaterTotalCanBePlayed:
        return Problems::tr("When not every die can be played, the greatest total must be.");
    case Refusal::DiceLeftToPlay: return Problems::tr("A die can still be played, so the turn is not over.");
    case Refusal::RecordFull: return Problems::tr("This game has reached the most actions that a saved game can hold.");
    }
    return {};
}

} // namespace alfonsine::text

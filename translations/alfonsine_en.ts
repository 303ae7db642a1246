<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Advice</name>
    <message numerus="yes">
        <source>Takes %n counter(s).</source>
        <translation>
            <numerusform>Takes %n counter.</numerusform>
            <numerusform>Takes %n counters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pays %n counter(s).</source>
        <translation>
            <numerusform>Pays %n counter.</numerusform>
            <numerusform>Pays %n counters.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Hits %n man(men).</source>
        <translation>
            <numerusform>Hits %n man.</numerusform>
            <numerusform>Hits %n men.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Leaves a man open to %n throw(s) of %1.</source>
        <translation>
            <numerusform>Leaves a man open to %n throw of %1.</numerusform>
            <numerusform>Leaves a man open to %n throws of %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>enter on %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>raise by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>refuse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes point %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaves no man open to a hit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AstronomyPages</name>
    <message>
        <source>The game uses dice with seven sides. If one lands on an end, read the end that is uppermost. If it lands with a ridge upwards, read the face that is turned towards the thrower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven players each throw one die to find their planet: 7 is Saturn, 6 Jupiter, 5 Mars, 4 the Sun, 3 Venus, 2 Mercury and 1 the Moon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw again if your planet is taken, or simply agree who has which. As few as two can play, leaving the spare planets off the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batalla, an opening throw with the seven-sided die, decides who has the first turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest throw wins the batalla, and anyone tied for highest throws again. Turns then follow the planets from Saturn down to the Moon, and round to Saturn once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone who has to leave may withdraw, and their pieces come off the board. They keep their counters, but cannot win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escaques</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be a planet, and win or pay as the heavens turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is astronomical chess, and its board is the cosmos: four elements at the centre, seven heavens for the planets and an eighth for the signs. You guide one planet round the zodiac, gaining from those that regard it with love and paying for hatred. The heavens are not fair, for changing sign loses on average, and the outer planets do it less often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each planet has its own ring, divided among the twelve signs. The Moon has one space in each sign, Mercury two, and so on outwards to Saturn with seven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saturn starts in Aquarius, Jupiter in Sagittarius, Mars in Scorpio, the Sun in Leo, Venus in Taurus, Mercury in Virgo and the Moon in Cancer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each planet begins on the first space of its sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone starts with twelve counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone starts with 144 counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your turn, throw one die and move your planet that many spaces round its ring, in the order of the signs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your turn, throw one die and move your planet in the order of the signs, by any number of spaces from one up to the throw. This choice is Ulrich Schädler&apos;s proposal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If your planet ends in the sign where it began the move, nothing more happens. If it ends in a new sign, you settle up with every other planet on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count the signs from your planet to the other, the shorter way round. Two apart is sextile, three is square, four is trine and six is opposition; sharing a sign is conjunction. One or five apart means nothing is owed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sextile and trine are aspects of love: you take 2 counters from that planet&apos;s player for a sextile, and 3 for a trine. Square and opposition are aspects of hatred, and cost you 3 and 6. Conjunction, the strongest, always costs you 12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You take 24 counters from that planet&apos;s player for a sextile, and 36 for a trine. A square costs you 36, an opposition 72 and a conjunction 12. These sums follow Sue Kronenfeld&apos;s translation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you lose goes to the player of the other planet. The book does not say who receives it, nor how the game ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A purse may go into debt, so nobody is put out. After the agreed number of rounds, twelve unless you choose otherwise, the richest player wins; equal purses share the victory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collect all your gains first and then pay your losses, each in turn order from the player after you. Nobody pays more than they have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone whose purse is empty after the settling up is out, and their planet leaves the board. The last player left wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If time is short, you may all agree to finish after the present round. Players are then ranked by their counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Astronomical tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven planets hunt each other until only one is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seven bands of men, one for each planet, circle a board with seven sides. There is no home to reach, and a man that is caught alone never comes back. Keep yours together, pick off the strays and outlast the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each planet has one side of the board, with seven spaces. Take seven counters and seven men of your planet&apos;s colour. Put all the men on your start, the leftmost space of your side as you sit at it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your turn, throw three dice. The text gives no number, but the book&apos;s picture is reported to show three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your turn, throw two dice. The text gives no number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men travel to the right, anticlockwise, round and round the board. They are never borne off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each die moves one of your men by that many spaces, and you choose the order. One man may use several dice, so long as it is allowed to land at every stop. Matching dice earn nothing extra.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step over another player&apos;s start without counting it while they have two or more men there, so that an opening 7 from space 1 reaches space 9. With fewer, it is an ordinary space. This is one reading of a damaged sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count every space, including the other players&apos; starts. This is one reading of a damaged sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A space can hold any number of your own men. You cannot land where another player has two or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Land on another player&apos;s lone man, at any stop of your move, and you capture it for good. Its owner pays you one counter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must play as many of your dice as you can. If that leaves a choice of dice, play those with the greatest total. The rest are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player with no men left is out. The last player with men on the board wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If time is short, you may all agree to finish after the present round. Players are then ranked by their counters, and if those are equal, by the men they have left.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AutosaveWarning</name>
    <message>
        <source>The game is not being saved automatically. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Bench</name>
    <message>
        <source>The groups’ tallies are not saved, and will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start afresh?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>The book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The retelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoutCard</name>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 goes through.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoutSheet</name>
    <message>
        <source>Play it at the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or enter the result by hand:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the result by hand. If the winner changes, the later games of that place are cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is absent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>All luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mostly luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck and wit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wit and luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mostly wit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChairsPanel</name>
    <message>
        <source>How many play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name of player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays seat %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planet of player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose planets instead of drawing lots</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChanceGraph</name>
    <message>
        <source>Going over the game…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClassListPanel</name>
    <message>
        <source>Type or paste the names, one to a line. They never leave this computer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a class list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Singly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In threes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In fours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will take part:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ClassroomPage</name>
    <message>
        <source>The classroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only counters are ever played for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each can be taught from the front, with no preparation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the teacher…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the teacher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This page holds the answers. Make sure that the class cannot see the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The laboratory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict, throw ten million times, and catch a loaded die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A class tournament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For up to 64, singly or in teams. Any game for two offers a knockout under “Set up”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A knockout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear all names…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Things to print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boards, men, rules, worksheets and the seven-sided die, as PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dates</name>
    <message>
        <source>“%1” is not a whole date. Write one like 1 June 1252 or 1252-06-01.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The year is ambiguous; write all four of its digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is ambiguous, as either number could be the month; write the month’s name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The year %1 is out of range; the sky is known from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no day %1 in month %2 of the year %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That day never was: when the calendar was reformed, 4 October 1582 was followed by the 15th.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMMM yyyy</source>
        <extracomment>A QLocale date format: day, month&apos;s name, year.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiceEntry</name>
    <message>
        <source>Entered: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DicePages</name>
    <message>
        <source>Mayores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One throw each, and the higher total wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice games come no simpler than this. You throw, your friend throws, and the pips settle the matter. Start here if you have never played before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The higher total wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One throw each, and for once you hope for ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here is Mayores turned upside down. Each player has a single throw, and the smaller it is the better, so a handful of sixes is the last thing you want to see.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower total wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tanto en uno como en dos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be the first to throw two dice that add up to the third.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every throw in this game is a little sum to check. You are hoping for as much on one die as on the other two together, which happens in 45 of the 216 ways that three dice can fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You win the hand as soon as one of your dice equals the other two added together, as in 5-3-2 or 4-2-2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Par con as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass the dice until someone throws a pair and an ace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All you need is a pair and an ace, the face with a single pip. Only 16 of the 216 ways that three dice can fall will do, so expect plenty of near misses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player to throw a pair on two dice and a 1 on the third, such as 5-5-1, wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three ones count as a pair and an ace. Two ones with any other number, such as 4-1-1, do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triga</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw very high, very low or three alike to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middling throws get you nowhere in Triga. The dice go to and fro until someone throws very high, very low or three of a kind: 42 chances in 216 each time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player to throw a triga wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Riffa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a pair, then pin your hopes on one last die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Riffa, also spelt Raffa, builds your score in two steps. First you throw for a pair, and then a single die finishes the job. The second player has the pleasure, or the dread, of knowing just what there is to beat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead throws three dice, again and again if need be, until at least two of them match. That pair is set aside.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If all three match, two of them are set aside as the pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead throws the remaining die once more, and adds it to the pair to make their score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent makes a score in the same way. The higher score wins the hand, and equal scores are a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marlota</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number for you, a number for me: whose comes up first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marlota is the gentlest way to learn about points, which many of these games use. The dice deal each player a number, and you both watch to see which returns first. One player does all the throwing, and may well throw the other&apos;s win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azar with eight-sided dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azar on a grander scale, with totals up to 24.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>King Alfonso had eight-sided dice made to hurry along a large kind of chess, and the book puts them to work at Azar too. The game keeps its shape, but there are twelve possible points to wait for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw three dice numbered from 1 to 8, and add them up. A total from 3 to 7 or from 20 to 24 is an azar. Three alike is nothing special.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triga with points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Miss the triga, and your throw becomes the number to chase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this second form of Triga, an ordinary throw is not wasted. It becomes your point, a number that can still win you the hand. The retelling and the manuscript disagree about who wins when a point comes up, so see which you are playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead throws three dice, and wins at once with a triga. Any other total becomes the lead&apos;s own point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent throws next, and also wins with a triga. Otherwise the total becomes the opponent&apos;s point, provided it is not the lead&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If that first throw of the opponent&apos;s is the lead&apos;s point, the opponent wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If that first throw of the opponent&apos;s is the lead&apos;s point, the lead wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once both players have a point, take turns to throw, starting with the lead. Whoever throws a triga, or either of the two points, wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once both players have a point, take turns to throw, starting with the lead. When either point comes up its owner wins, no matter who threw it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigas stop counting once both points are set, so 3-3-3 is simply 9 and 4-4-4 is simply 12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The throw that wins one moment loses the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azar is an ancestor of craps, and its fortunes turn quickly. A very high or very low total wins on the first throw of a hand, but loses on the second. After that, everything hangs on the points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw three dice and add the pips. A total from 3 to 6 or from 15 to 18 is an azar. Three alike is nothing special.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent throws next. An azar, now called reazar, loses them the hand, while their own point wins it. Any other total is given to the lead as a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here on take turns, starting with the lead; an azar now does nothing but pass the dice. If you throw a total that is nobody&apos;s point, you take it as an extra point of your own and pass the dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw any point of your own, given or taken, and you win. Throw one that the other player has taken, and you lose. Throw the one that they were given at the start, and the hand is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medio azar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stakes climb while the lead hunts for a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody knows what a hand of Medio azar will cost when it begins. The lead has to hunt for a point, and the price can climb with every miss. It is easiest to follow once you have tried Azar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stakes stop rising once the lead has a point. The winner collects all that the hand is worth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azar pujado</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longer the hand lasts, the more it costs to lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is Medio azar with nothing to hold the stakes down. Even after the points are set, every throw that misses makes the hand dearer, and one long wait can empty a purse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the lead has a point, every throw that fails to decide the hand adds one more stake. The winner collects all that the hand is worth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guirguiesca</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two dice, and a chance to raise if you like your number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here at last is a dice game with a decision in it. The opponent never throws, but may raise the stakes after seeing their point. It pays to know which totals two dice make most often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game uses two dice, and the lead makes every throw. A total of 2, 3, 11 or 12 is an azar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An azar on the first throw wins for the lead. Any other total becomes the opponent&apos;s point, the number that they will wait for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent may now raise the value of the hand, or leave it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A raise is made in whole stakes, and cannot take the hand beyond what the smaller purse could pay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead has to accept the raise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead may refuse the raise before throwing again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a refusal, the hand carries on for a single stake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the second throw only, the opponent&apos;s point wins for the lead. An azar on this throw wins for the opponent, and any other total becomes the lead&apos;s own point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead then throws on. When either point comes up, its owner wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An azar during these throws wins the hand for the opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An azar during these throws counts for nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panquist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make your point the right way and sweep all four stakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making your point is only half the story in Panquist: the dice that make it decide how much you win. Throws with a pair in them are rarer, and mostly pay better. The best of them sweep up all four stakes at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent sets out four stakes in a row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now take turns to throw. You win the hand only by throwing your own point yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent has the first of these throws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the three dice of the winning throw in the payment table: they take one, two, three or four stakes. Taking all four is called panquist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 7 made with 5-1-1 takes two stakes, although its opposite faces, 6-6-2, take three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 7 made with 5-1-1 takes three stakes, like its opposite faces, 6-6-2. The book says two; this supposes that the scribe slipped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setting out the row costs nobody anything. The loser pays for the stakes that were taken, and so fills it up again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever wins a hand is the lead in the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whoever wins a hand is the lead in the next, a rule borrowed from the retelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players begin with the batalla, the throw for the lead. Its winner is called the lead, and the other player the opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book does not describe the batalla. Here you throw one die each and the higher wins; if they are equal, throw again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A match is an agreed number of hands, seven unless you choose otherwise, and everyone starts with the same purse. A hand is worth one stake unless a rule says more. The loser pays the winner, as far as their purse allows; a draw costs nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match stops after the last hand, counting drawn ones, or as soon as a purse is empty. The fullest purse wins, and equal purses share the victory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a match for two, the players take turns to be the lead, changing after every hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three or more can play sudden death, which is not in the book and needs no batalla. Everyone throws once, and if nobody makes a winning throw, everyone tries again. If several do, they alone carry on, until just one succeeds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner of sudden death collects one stake from each of the other players.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A larger company can hold a knockout: play in pairs, and send the winners on until two meet in a final.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A knockout has no purses: pairs are drawn at random and play one hand, with byes in the first round only. A drawn hand is replayed, and after three draws a batalla settles it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead throws three dice and adds up the pips. The opponent then does the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the two totals are the same, the hand is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take turns to throw three dice, beginning with the lead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A triga is three dice alike, a low total from 3 to 6, or a high total from 15 to 18.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once both players have a point, throw until one of the two points comes up. Its owner wins the hand, no matter who threw it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead keeps the dice and makes all of these throws. Any other total is ignored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead throws three dice until they total between 7 and 14. That total becomes the opponent&apos;s point, the number that can win them the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead throws on until a different total from 7 to 14 appears, and keeps that as their own point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead throws first, and wins at once with an azar. Any other total is given to the opponent as their point, the number that can win them the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead throws a second time. An azar is now called reazar, and loses the hand. The point just given away is called encuentro; any other total becomes the lead&apos;s own point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After an encuentro the hand starts again from the beginning, with the lead still throwing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For these throws the dice go back and forth, starting with the opponent. Every other total is ignored, even an azar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw three dice and add the pips. A total from 3 to 7 or from 14 to 18 is an azar. The totals from 8 to 13 can become points, the numbers that players wait for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead throws first, and an azar wins one stake straight away. Any other total is given to the opponent as their point, and the hand is now worth three stakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead throws on in search of a point of their own. Each azar along the way adds one stake to the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the search turns up a point that belongs to the opponent, the lead has one extra throw. An azar on that throw wins the hand for the lead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the extra throw is not an azar, its total becomes another of the opponent&apos;s points, unless it is one already, and the search goes on. The opponent may end up owning all six.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the extra throw is not an azar, its total takes the place of the opponent&apos;s point, three stakes are added, and the search goes on. This is one way to read an unclear line of the book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search ends when the lead, on any throw but an extra one, makes a total from 8 to 13 that is not the opponent&apos;s. That is the lead&apos;s point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now take turns to throw, starting with the opponent. You win the hand by throwing a point of your own; no other throw decides it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the lead throws on until one of the two points comes up. Its owner wins the hand; no other throw decides it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DieInHand</name>
    <message>
        <source>The seven-sided die. The arrow keys turn it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the die to turn it over. Its two five-cornered ends bear 7 and 6, and its five long faces 1 to 5 (folio 84r).</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DieSheet</name>
    <message>
        <source>The seven-sided die</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EscaquesBoard</name>
    <message>
        <source>The escaques board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EveningSheet</name>
    <message>
        <source>The evening’s standings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the standings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin a new evening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin a new evening?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These standings cannot be brought back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExplorerPage</name>
    <message>
        <source>Explore the heavens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aspects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is it fair?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a planet to tint each sign by what entering it would win or cost.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FairDiceSheet</name>
    <message>
        <source>Are these dice fair?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FairnessPanel</name>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play many games from here</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileSheet</name>
    <message>
        <source>Replace the file?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a file called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders and files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“%1” could not be read: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could not be saved: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Forecast</name>
    <message>
        <source>two or three alike</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any other throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hand is drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps a pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An extra throw for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The hand starts afresh</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value rises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wins</source>
        <extracomment>These label narrow cells of a strip of totals, so five or six letters is the most.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>anew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rises</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the opponent</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ForgetNames</name>
    <message>
        <source>Clear all names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every name that the program remembers will be cleared: the company, the class list, the standings, the list of recent files and the names in unfinished games. Files that you saved yourself are not touched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameCard</name>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameFiles</name>
    <message>
        <source>standings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message>
        <source>Take it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play it anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press here to play it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>%1: thrown %2, exactly %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HistoryList</name>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Kit</name>
    <message numerus="yes">
        <source>%n stake(s)</source>
        <translation>
            <numerusform>%n stake</numerusform>
            <numerusform>%n stakes</numerusform>
        </translation>
    </message>
    <message>
        <source>From the Book of Games of Alfonso X (1283), folio %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: row %2 of %3, column %4 of %5. Print at full size, cut along the line and join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste this page on card, and cut the pieces out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seven-sided spinner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste it on card, cut it out, and push a short pencil through the middle. Spin it, and read the side on which it comes to rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seven-sided die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut out, fold and glue the tabs. If it lands on an end, read the top; if on a long face, read the face that leans towards you. It is not exactly fair: how often it lands on an end depends on its length and on the throw. For fair play, use the spinner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name: ______________________________    Date: ______________</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the teacher: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KnockoutPage</name>
    <message>
        <source>This round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bracket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the knockout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw for every pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw to the end of the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the computer play the round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the standings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a pair to play it at the table, or to enter its result.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LaboratoryPage</name>
    <message>
        <source>The laboratory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set another beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to set beside it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the exact chances</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show every throw as a grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A loaded die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perhaps loaded, in secret</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loaded towards %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are they loaded?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a group’s tally…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To throw other dice, start afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove this group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figures, as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>throws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chart, as a picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chart</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonPage</name>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show of hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands for: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now play it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>Step %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aims</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Age</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For parents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no lesson “%1”. The lessons are: %2; and each game’s id opens its guided example.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LibraryPage</name>
    <message>
        <source>Alfonsine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice, tables and the games of the heavens, from the Book of Games that King Alfonso the Wise had made in Seville in 1283.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Astronomy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore the heavens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>King Alfonso dictates the book to a scribe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Book of Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games of luck, with the odds on the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Book of Tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backgammon’s elder kin, where wit meets luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Heavens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two games for seven planets, and their boards to explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the planets, run the orrery, or set the sky of any day.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explore the seven sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place men freely, and see who is within whose reach.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LorePanel</name>
    <message>
        <source>The book says, in our words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not from the book</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LoreWords</name>
    <message numerus="yes">
        <source>All planets throw the same die, so the fewer spaces a ring has, the sooner its planet goes round: this one in about %n turn(s).</source>
        <translation>
            <numerusform>All planets throw the same die, so the fewer spaces a ring has, the sooner its planet goes round: this one in about %n turn.</numerusform>
            <numerusform>All planets throw the same die, so the fewer spaces a ring has, the sooner its planet goes round: this one in about %n turns.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saturn is black. He is a thin, bent and sorrowful old man, and he starts in Aquarius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupiter is green. He is a man of middle age with a cheerful face, and he starts in Sagittarius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mars is vermilion. He is a young warrior, red from head to foot, and he starts in Scorpio.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Sun is yellow. He is a young king who shines with gold, and he starts in Leo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Venus is violet. She is a young woman with long fair hair, and she starts in Taurus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mercury is of many colours. He is a young man at his writing, and he starts in Virgo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Moon is white. She is a young woman who holds the moon aloft, and she starts in Cancer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saturn is the slowest planet that the naked eye can see: it takes about 29 years to go round the signs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupiter takes about twelve years to go round, and so spends about a year in each sign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mars goes round in a little under two years, and seems to turn back whenever the Earth overtakes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Sun goes round in a year. It counted as a planet, a wanderer, because it moves among the stars.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Venus is never far from the Sun, so it is seen only in the evening or in the morning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mercury keeps closer still to the Sun, and seems to turn back about three times a year.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Moon is the swiftest: it goes round the signs in about 27 days.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A black mantle drawn over his head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand to his cheek</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A thin, stooped body, all but naked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ultramarine coif</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green clothes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A book before him</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ancient Greek armour, all red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A drawn sword in his right hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A severed head, held by the hair in his left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Robes of shining gold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flowering branch in his right hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round apple in his left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A garland of roses on long fair hair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comb in her right hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mirror in her left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A violet gown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clothes of many colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book in which he writes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moon, held above her head in both hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White clothes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heaven of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ring has %1 spaces, %2 to each sign. The real heavens have more divisions than would fit on a board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figure is the ram.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figure is the bull.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figure is the twins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figure is the crab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figure is the lion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figure is the maiden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figure is the scales.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figure is the scorpion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figure is the archer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figure is the goat with a fish’s tail.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figure is the water-carrier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its figure is two fish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book names the twelve signs and gives them the eighth heaven, but says nothing of each one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One planet starts here, where it is stronger: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the part of the Sun’s yearly path from %1° to %2°, counted from the March equinox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire is painted vermilion. The lines that part the signs end here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire was thought the lightest element, so its place was highest, just below the Moon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air is painted light violet, inside the fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air was thought to rise above water and earth, but not so high as fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water is painted white, round the earth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water was thought heavy, though less so than earth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The earth is a dun ball at the centre of everything.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medieval scholars knew that the earth is round. They thought that it stood still while the heavens turned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cosmos on a board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four elements lie at the centre, seven heavens carry the planets, and an eighth holds the signs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at anything, or tab to it, to learn what it is. Drag a planet round its ring; turn the wheel to zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seven-sided tables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the seven sides has seven spaces, and is painted with the figure and colour of its planet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a space, or tab to it, to learn what it is. Turn the wheel to zoom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space %1: the start of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player’s seven men begin together on the first space at the left of their side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In our reading of a damaged sentence, others pass over it without counting while its owner has two men or more on it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space %1, on the side of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men move to the right, round and round, and a man who stands alone can be captured.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The numbers on the spaces are ours.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>The game is not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could not be saved automatically, so its latest moves will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 – Alfonsine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alfonsine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That could not be done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainMenu</name>
    <message>
        <source>Open a saved game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish after this hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish after this round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position has been copied as text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste or set up a position…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Are these dice fair?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The evening’s standings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projector mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kiosk mode…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kiosk mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visitors will be kept here, with no menu and no files, and it will start afresh after three idle minutes. Press Ctrl+Shift+K to leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MenuButton</name>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Names</name>
    <message>
        <source>Saturn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Venus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taurus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gemini</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Virgo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Libra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorpio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sagittarius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Capricorn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aquarius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pisces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sextile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opposition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conjunction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: novice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: rules of thumb</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: adept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer: master</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autumn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Castile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>León</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toledo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galicia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seville</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Córdoba</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Murcia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>%1 (%2)</source>
        <extracomment>A planet and the name of its player.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the others pays %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 throws %2, making %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 throws %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lot gives %1 the planet of that number: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That planet is taken by %2, so %1 throws again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batalla is tied, so the highest throw again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the batalla with the highest throw, takes White and leads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins the batalla with the highest throw, and leads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves %2 and enters %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stays in %2, so nothing is won or paid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No planet is in aspect to that sign, so nothing is won or paid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1 begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has an empty purse and is out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no men left and is out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 resigns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 withdraws from the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table agrees to finish after this hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table agrees to finish after this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sextile to %1, it takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trine to %1, it takes %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square to %1, it pays %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opposite %1, it pays %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In conjunction with %1, it pays %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pays a counter for the man.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sits next, and pays %2 a counter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pays %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The debt was %1, but the purse holds no more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 enters a man on point %2 with the %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 bears off a man from point %2 with the %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3 with the %4, passing over a held start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves from %2 to %3 with the %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 brings down the stack of the %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had a lone man there, who is hit and goes back to hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 had a lone man there, who is captured for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no legal move for %2, which is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot play %2, so it passes to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice were all alike, so %1 throws again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has borne off every man; the others play on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 share the win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last hand is played, and the fullest purse takes the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A purse is empty, so the fullest takes the match.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last round is played, and the richest planet takes the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends as the table agreed, and goes by counters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one player is left on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nobody else is left to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first to bear off every man takes the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All twelve men are in, and none stands alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falla: that throw cannot be played in full, which loses the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barata: a wall of doubled men shuts in an opponent who has four or more in hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manera: nobody could play any die at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand %1 is next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 leads hand %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 is given to %2 as a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes the %2 as a point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not azar, so the %1 takes the place of the %2 as the point of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That point is the opponent’s, so %1 has one extra throw for azar.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encuentro: that is the point just given, so the hand starts afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value of the hand rises to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps the pair %2-%2 and throws the third die again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 scores %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not raise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 raises by %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 accepts the raise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refuses the raise, so the value stays as it was.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is a winning throw, so %1 stays in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no single winner yet, so %1 players throw again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the point that was given to the opponent, so the hand is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scores are equal, so the hand is drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panquist! Those dice take all four stakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those dice take %1 of the four stakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is azar, which wins nothing now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That point is the opponent’s, which decides nothing here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That point is already given, so %1 throws again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only 7 to 14 can be a point, so %1 throws again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two dice match, so %1 throws again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not a winning throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azar! %1 wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reazar: an azar now loses for the thrower, so %1 wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triga! %1 wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One die shows as much as the other two, so %1 wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pair and an ace! %1 wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the higher score and wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has the lower score and wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encuentro: that is the point just given, so %1 wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has thrown the opponent’s point, which wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 alone is still in, and wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %2 is a point of %1, who wins the hand.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>News</name>
    <message>
        <source>The space bar does whatever the red button says.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OddsBar</name>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 · drawn %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Options</name>
    <message>
        <source>Reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A popular modern retelling and the manuscript of 1283 give different rules for this game, and different odds. The retold rules are not the book&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As retold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By the manuscript</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An opponent whose first throw is the lead&apos;s point wins. Once both have points, whoever throws either point wins. Trigas still win too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An opponent whose first throw is the lead&apos;s point loses. Once both have points, a point wins for its owner, whoever throws it. In our reconstruction, trigas then stop counting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent makes the second throw, and loses with an azar. Players then gather extra points, and win by throwing one of their own. Throwing the other player&apos;s point loses or draws.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead makes the second throw, and loses with an azar. Each player has just one point. It wins for its owner, whoever throws it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the lead&apos;s extra throw misses, the opponent can gain another point. Once both have points, you throw in turn and must throw your own to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the lead&apos;s extra throw misses, it replaces the opponent&apos;s point and adds three stakes, as we read an unclear line. Once both have points, the lead throws on and either point wins for its owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the lead&apos;s extra throw misses, the opponent can gain another point. Once both have points, you throw in turn and must throw your own to win. Every other throw adds a stake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the lead&apos;s extra throw misses, it replaces the opponent&apos;s point and adds three stakes, as we read an unclear line. Once both have points, the lead throws on and either point wins for its owner. Every other throw adds a stake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead has to accept a raise. Once both have points, an azar wins for the opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lead may refuse a raise. Once both have points, an azar counts for nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once both have points, you take turns to throw. Your point wins only if you throw it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once both have points, the lead makes every throw. Either point wins for its owner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules as a popular modern retelling gives them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules as the text of 1283 gives them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payment table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn all three dice over and a throw pays the same, with one exception. Did the scribe slip?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A throw of 5-1-1 pays two stakes, as the book says.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirrored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A throw of 5-1-1 pays three stakes, to match 6-6-2. This correction is not the book&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book does not say how the game ends, so both endings are reconstructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Richest wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone stays in for an agreed number of rounds, in debt if need be, and the fullest purse wins. This ending is not the book&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last planet left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty purse puts you out, and with seven players someone usually goes in the first round. This ending is not the book&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Payments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ways to understand the sums that the book sets on each aspect.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of twelve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book&apos;s sums, from a purse of twelve. Sextile gains 2 and trine 3; square costs 3, opposition 6 and conjunction 12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In dozens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sue Kronenfeld&apos;s translation rather than our reading of the book, played with a purse of 144. Sextile gains 24 and trine 36; square costs 36, opposition 72 and conjunction 12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the die alone decides how far your planet goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly the throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move as many spaces as the die shows, as in the book. The game is pure chance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to the throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose any distance from one space up to the throw, which makes it a game of skill. This is Ulrich Schädler&apos;s proposal, not the book&apos;s rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A damaged sentence leaves it uncertain how men pass another player&apos;s start. Both readings are reconstructions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stepped over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another player&apos;s start is not counted while they have two or more men on it. This is one reading of the damaged sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every space is counted, starts included. This is the other reading of the damaged sentence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many dice you throw on each turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two moves a turn. This is a reconstruction, since the text gives no number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three moves a turn. The text gives no number, but the book&apos;s picture is reported to show three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two moves a turn, as in the book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three moves a turn. This is offered as a variation, not as the book&apos;s rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three moves a turn, as in the book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two moves a turn. This is the book&apos;s lesser buffa.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two moves a turn. This is offered as a variation, not as the book&apos;s rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not land on your own men anywhere on the first half of your route. In this game that is a reconstruction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may not land on your own men anywhere on the first half of your route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where your men are forbidden to join one another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First half of the route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only when entering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a man entering from hand is forbidden to join your own. This looser rule is a reconstruction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where one pile of five men stands for each side at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in backgammon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s five stand on point 12 and Black&apos;s on point 13. This is the familiar layout, but not the closest reading of the book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closest to the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s five stand on point 13 and Black&apos;s on point 12, following the book&apos;s words most closely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doubles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens when both dice show the same number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing extra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each die is played once, as in the book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played four times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number is played four times, as in modern backgammon. This is not the book&apos;s rule, and is here for comparison.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hitting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose lone men you may hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The next two seasons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may hit only the two seasons that follow yours. In our reconstruction, a lone man of the season before yours closes its point to you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may hit all three of the other seasons. This is not the book&apos;s rule.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether the others play on after the winner has borne off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop at the winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ends as soon as one player has borne off every man. This shorter ending is not the book&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play on for places</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play goes on until one is left, and each finisher takes a counter from the next season if they are still playing. This is a reconstruction, but closer to the book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many counters make one stake. Matches and their stakes are our way of keeping score, not the book&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many counters each player starts with. The match, which is our addition, ends early if a purse runs out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many hands make a match, counting draws. Playing a set number is our addition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many turns each player has before the richest wins. The book sets no number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many men each side has. Fewer than fifteen makes a shorter game, and is our addition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Third number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agreed number that joins every throw and is played like a third die.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OrreryBoard</name>
    <message>
        <source>The arrow keys move it, and Enter shows what each sign would bring it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Outlook</name>
    <message>
        <source>What each throw brings; the mean is %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PageFrame</name>
    <message>
        <source>Leave this page?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the knockout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the classroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the library</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PaymentTable</name>
    <message numerus="yes">
        <source>%n stake(s)</source>
        <translation>
            <numerusform>%n stake</numerusform>
            <numerusform>%n stakes</numerusform>
        </translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PositionPage</name>
    <message>
        <source>Setting up a position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a man anywhere, or click him to see where each die would take him. A right click, or Delete, takes one away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A click adds a man of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No side: a click picks a man up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First to throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lone men</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreferencesSheet</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced moves play themselves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice throw themselves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tutor warns of poor plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the history</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the players’ names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show pip counts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always show the route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the board round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sight and sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast, for projectors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute the sounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the graphics card, from the next start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear all names…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrintSheet</name>
    <message>
        <source>Things to print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making the PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game comes with its rules on one page and, if it has them, its board on four and its pieces. A worksheet is followed by its answers and the teacher’s page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In outline, to save ink</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Problems</name>
    <message>
        <source>There is no game “%1”; “alfonsine-cli games” lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no option “%1”, nor any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no option “%1”; its options are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option “%1” is given two different values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option “%1” cannot be “%2”; it can be: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The option “%1” cannot be “%2”; it is a whole number from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has %2 seats, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has from %2 to %3 seats, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each seat needs a side of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 is not in this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a throw; write one like 6-5-2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action %2, “%1”, is not an action of any game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no position text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a group of men; write groups like 2@13 or 1@hand, or - for no men.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position must list %2 sides, split by /, and it lists %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 has too many men; the most is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point %1 is shared, but two sides cannot stand on one point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat %1 lists the place “%2” twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point %2 is not on the route of seat %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this game no man is ever in hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this position the game is already finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than %1 MB, the limit for a saved game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged, or is not a saved game: it stops being JSON at byte %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut short: it ends before the saved game does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not a game saved by Alfonsine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was saved by a newer Alfonsine, in format version %1; this one reads up to version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged: its field “%1” is missing or wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds more than %1 actions, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action %2, “%1”, breaks the rules. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Action %2, “%1”, is not the throw that the game’s seed gives.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A knockout takes from %2 to %3 names, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A knockout needs a game that two can play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is already over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be done at this point of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those are not the dice that are thrown here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That player is not in the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A planet moves at least one space, and no more than the throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A raise can go only as far as the smaller purse can cover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No die that is left to play takes that man there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player on turn has no man there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man in hand must enter before any other may move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All six stacks must be down before a man is borne off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That stack is already down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this game a man never moves once he has entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this game each die belongs to its own point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That point is closed: another side holds it with two men or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That man cannot be hit by this side, so he closes the point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men go in single file here: one may not join another of his side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bearing off starts only when all of a side’s men are home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die that is larger than needed bears off only the rearmost man.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As many dice as possible must be played, and that move would waste one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When not every die can be played, the greatest total must be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A die can still be played, so the turn is not over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has reached the most actions that a saved game can hold.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Purse</name>
    <message numerus="yes">
        <source>%n counter(s)</source>
        <translation>
            <numerusform>%n counter</numerusform>
            <numerusform>%n counters</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Very well</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RaisePanel</name>
    <message>
        <source>Accept the raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No raise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refuse it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stakes to raise by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise by %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecentSheet</name>
    <message>
        <source>Recent files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Reference</name>
    <message>
        <source>The book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These games come from the Libro de los juegos, or Book of Games, also called the Libro de acedrex, dados e tablas. It was begun and finished in Seville, in 1283, and is manuscript T-I-6 in the library of the Escorial. Each game here gives its folio, the leaf on which it is written: r for the front and v for the back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wit or luck?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book tells of sages who argued over whether it is better to have wit or luck. Chess speaks for wit, and fills most of the pages with its 103 problems. Dice speak for luck, and tables for the two working together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The king</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alfonso X, called the Wise, lived from 1221 to 1284 and ruled Castile and León from 1252. Christian, Jewish and Muslim scholars worked at his court, turning Arabic, Hebrew and Latin works into Castilian, and he made Castilian the language of law; his law code is the Siete Partidas. Gaming was regulated or banned in his day, and he himself issued a law for gaming houses. In his last years the nobles and his son Sancho rose against him.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far to trust these rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The renderings, translations and reconstructions were made by an AI model, and no historian has checked them. Each rule is marked to show whether it comes from the book, from a modern retelling, or from a reconstruction that fills a gap or offers another way to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manuscript&apos;s text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The manuscript readings follow the transcription by Kasten, Nitti and Jonxis-Henkemans (Hispanic Seminary of Medieval Studies) in the Old Spanish Textual Archive, edited by Gago Jover and Pueyo Mena, doi:10.5281/zenodo.18931375. The transcription itself is not included in this program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The retelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules marked as retold follow the article “Educate, but Criminalize? Dice in Medieval Spain”. In six of the dice games it differs from the manuscript, and you can play either reading. It also proposes sudden death for Par con as and Tanto en uno como en dos, and knockouts for Mayores, Menores and Riffa.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sue Kronenfeld and Mark Waks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The astronomical games also draw on Sue Kronenfeld&apos;s translation of folios 95r–97r, which Mark Waks published at jducoeur.org/game-hist/zodiac.html. Paying in dozens in Escaques is that translation&apos;s reading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Digital Ludeme Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layout of Quinze tablas follows the Digital Ludeme Project (Ludii), as does the number of dice in the tables games where the book gives none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Académie des jeux oubliés</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The route that the men take in Laquet follows the Académie des jeux oubliés.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ulrich Schädler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letting a planet in Escaques move any distance up to the throw is Ulrich Schädler&apos;s proposal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Further reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sonja Musser Golladay&apos;s dissertation (University of Arizona) includes a full English translation of the book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aspect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How two planets stand to each other in Escaques, measured by the signs between them. The five aspects are conjunction, sextile, square, trine and opposition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Azar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A very high or very low total, and the game named after it. Which totals count depends on the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barata</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A win at tables by shutting the other player in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batalla</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opening throw that decides who goes first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bearing off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking your men off the board for good at the end of their journey. In most tables games, the first to bear off every man wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book&apos;s word for a point or space on a board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catamiento</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book&apos;s word for an aspect between two planets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conjunction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect of two planets in the same sign, and the strongest of all. It is sometimes love and sometimes hatred, but it always costs the player who moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encuentro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throwing the very point that has just been given to the other player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falla</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Being unable to play your throw, which loses the game in Fallas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At dice, one bout, from its first throw until it is won or drawn. At tables, a man in hand is off the board and waiting to enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To land on another player&apos;s lone man. It goes back into their hand, or in Astronomical tables is captured for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last six points of your route at tables, or the last seven in Emperador with seven-sided dice. All your men must be there before any can be borne off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player who throws first. In a dice game, the other player is the opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw at tables, when nobody could move whatever they threw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opposition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect of two planets six signs apart, facing each other across the board. It is an aspect of hatred, and the player who moved pays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Panquist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking all four stakes with one throw, in the game of the same name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At dice, a total that belongs to one player and can decide the hand. At tables, one of the places where men stand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quadra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book&apos;s word for a quarter of the tables board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reazar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An azar that loses the hand for the player who throws it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seso</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wit, which the book&apos;s sages weigh against luck. Chess is its game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sextile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect of two planets two signs apart. It is an aspect of love, and the player who moved gains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rule of some tables games that forbids you to land on your own men in the first part of your route.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soçobra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opposite faces of the dice. On a six-sided die, a face and its opposite add up to seven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect of two planets three signs apart. It is an aspect of hatred, and the player who moved pays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The unit in which a hand of dice is won or lost. It is one counter unless you agree on more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suerte</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book&apos;s word for a throw, and also for a player&apos;s point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tabla</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man: one of the round pieces with which tables is played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tafurería</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gaming house.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tanto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A counter, used to pay what is won and lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Triga</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three dice alike, or a total from 3 to 6 or from 15 to 18. It is the winning throw in the game of the same name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aspect of two planets four signs apart. It is an aspect of love, and the player who moved gains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ventura</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck, which the book&apos;s sages weigh against wit. Dice are its game.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Back to the knockout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the standings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewPanel</name>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: wit %2, luck %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>The list has more than %1 rows or %2 columns, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not clear which of the %1 columns of words hold the names. Head them “Name”, or “First name” and “Last name”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list is larger than 1 MB, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1…” is too long for a name; the limit is %2 letters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no names in the list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is not text in UTF-8. In the spreadsheet, save it as “CSV UTF-8”, or copy the names and paste them.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulesSheet</name>
    <message>
        <source>Book of Games, folio %1. Each rule is marked with whose word it rests on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board at the start of the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start, and each side’s route to its home, which is edged in gold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the rules of options that are not being played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the readings differ</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SavePictureButton</name>
    <message>
        <source>Save a picture…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScrollMark</name>
    <message>
        <source>Scroll bar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatCard</name>
    <message numerus="yes">
        <source>%n counter(s)</source>
        <translation>
            <numerusform>%n counter</numerusform>
            <numerusform>%n counters</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename this seat, give it to the computer, or withdraw</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatList</name>
    <message>
        <source>The players</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatSheet</name>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays this seat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SetupPage</name>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A knockout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a seed word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real dice, typed in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One word gives a whole room the same dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set up a position…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Shell</name>
    <message>
        <source>Not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SkyPanel</name>
    <message>
        <source>The real sky</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A date, such as 1 June 1252</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alfonso’s accession</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The year of the book</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your birthday</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the day on which you were born, and press Enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The centuries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A year either way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These are modern calculations, seen from the Earth, and not the king’s own tables. The dots are each planet’s trail: a loop shows it turning back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let time run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the orrery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the starts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The orrery moves every planet by the same number of spaces, so the Moon, with 12 to its ring, goes round seven times while Saturn, with 84, goes once.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Source</name>
    <message numerus="yes">
        <source>%n die(dice) with %1 faces</source>
        <translation>
            <numerusform>%n die with %1 faces</numerusform>
            <numerusform>%n dice with %1 faces</numerusform>
        </translation>
    </message>
    <message>
        <source>The lead wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent wins</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TablePage</name>
    <message>
        <source>Pick up the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The match</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo another player’s throw?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TablesBoard</name>
    <message>
        <source>The board. Left and right go through the marked places, up and down through all of them, Enter chooses, and a number plays that die.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TablesPages</name>
    <message>
        <source>Quinze tablas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plain race home, and a good first game of tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two companies of fifteen men set out from opposite ends and must find a way past each other. The book spares this game one sentence and no rules, so everything here is a reconstruction. It teaches the moves that most of the other tables games share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White puts two men on each point from 1 to 7, and one on point 8. Black puts two on each point from 24 to 18, and one on point 17. This layout comes from the Digital Ludeme Project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a shorter game, agree on fewer men, and leave out those furthest forward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doze canes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jostle for room on six points, and let the dice decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also called Doze hermanos, this is a scramble for places in one corner of the board. Men are safe in pairs, but one left alone can be knocked off again. The dice make every choice, so anyone can play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White and Black each start with twelve men in hand. Both play on the same six points, 1 to 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your turn, throw two dice. The book gives no number, so this follows the Digital Ludeme Project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each die enters one man from your hand on the point with that number. Men never move along the board, and are never borne off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player to double up their men wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is taken to mean having all twelve men on the board, with none of them standing alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doblet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unstack your men and clear them; spare dice help your rival.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six little stacks stand before each player, waiting to be taken down and cleared away. There is nothing to decide, but there is a sting: any number you cannot use goes to the other side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side has six stacks of two men, one on top of the other. White&apos;s stand on points 1 to 6, and Black&apos;s on points 24 to 19.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each number belongs to one of your points. For White, a 1 is point 1 and so on up to point 6. For Black, a 1 is point 24 and so on down to point 19.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While any of your stacks is standing, all that a die can do is bring down the top man on its own point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When all six are down, each die bears off one man from its own point, taking it out of play. Only the exact number will do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If your last stack comes down partway through a throw, you start bearing off with the dice that are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fallas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One throw that you cannot play, and the game is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Being stuck is a nuisance in most games of tables, but in Fallas it is the end. Keep room for your own men to move, close points in front of the other side, and hold your breath at every throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White starts with two men on point 1 and thirteen on point 19. Black starts with two on point 24 and thirteen on point 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you cannot play your throw, you lose on the spot. This is a falla.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must be able to play every die. If even one has to be left over, it is a falla and no man moves, unless you can bear off your last man first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seys, dos e as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A short, crowded dash, where one hit means a long way back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White starts on the six, the two and the ace, with Black squeezed in between. As we reconstruct it, home is only the next quarter of the board, but a man that is hit has to come all the way round to reach it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White starts with eight men on point 6, four on point 2 and three on point 1. Black has five on each of points 3, 4 and 5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides follow one route, from point 13 up to 24 and on from point 1 to 12, so the men begin over halfway along it. Home is points 7 to 12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emperador</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the gauntlet in single file, then build a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every man has the whole board to cross, and must travel the first half with no companion to keep it safe. Beyond that you can gather your men and bar the road. Win the race, or shut the other side in and win by barata.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men go in single file on the first half of their route: points 1 to 12 for White, and 24 to 13 for Black. There you may not land on a man of your own, even when entering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Medio emperador</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emperador on half a board, at close quarters throughout.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take Emperador and squeeze it into half the board. As we reconstruct the route, the two sides meet almost at once, and each is making for the very quarter that the other is trying to leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White travels from point 1 to 6, then crosses to its home, points 19 to 24. Black travels from point 24 to 19, then crosses to its home, points 6 to 1. The other twelve points are not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men go in single file on the first half of their route: points 1 to 6 for White, and 24 to 19 for Black. There you may not land on a man of your own, even when entering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pareia de entrada</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crowd in at the same gate and chase each other home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thirty men wait to get on to an empty board, all through the same six points. Once in, they run the same way, so the danger comes from behind. A throw with every die alike earns you another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cab e quinal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two tall piles, side by side, race down the same road.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides start shoulder to shoulder and head for the same home. Black is one point ahead, but White throws first. Hurry too much, and you leave lone men for those behind to hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White piles fifteen men on point 5, and Black piles fifteen on point 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cab e quinal with two dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw two dice and play a third that never changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this form of Cab e quinal, one die gives way to a number that you agree beforehand. Part of every turn is known in advance, so you can plan for it, and so can the other player.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White starts with fourteen men on point 5 and one on point 4. Black starts with fourteen on point 6 and one on point 7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before you start, agree on a third number. It joins every throw, and is played just as if it were another die.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Todas tablas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run, block and hit in a game very like backgammon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anyone who knows backgammon will feel at home here. The men begin spread over all four quarters, and every turn asks whether to run, to block or to hit. There is no doubling cube, and one win is worth the same as any other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White puts two men on point 1, three on point 17 and five on point 19. Black puts two on point 24, three on point 8 and five on point 6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s last five men go on point 12 and Black&apos;s on point 13, as in backgammon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s last five men go on point 13 and Black&apos;s on point 12. This is the closest reading of the text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the two dice match, play that number four times, as in modern backgammon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laquet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No hitting: block the road and play your rival&apos;s dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No man is ever hit in Laquet, and a single one is enough to hold a point. The art lies in getting in the way, because every number that the other player cannot use becomes yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White starts with two men on point 6, three on each of points 5, 4, 3 and 2, and one on point 13. Black starts with fourteen on point 1 and one on point 24.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides travel from point 6 down to 1, then on from point 24 down to 13, and are home on points 18 to 13. This route follows the Académie des jeux oubliés.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner of the batalla takes White&apos;s side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no hitting, so you cannot land where the other player has even one man. A point can hold any number of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffa cortesa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chase in which the dice you cannot use change sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides enter at the same corner and chase each other round the board. Any die that you cannot play is handed over, and may be used to hit you. Played with two dice, this is the book&apos;s lesser buffa.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buffa de baldrac</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter from opposite ends and meet head on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each side has its own corner to enter by, so this buffa starts peacefully. Then the two companies march straight at each other, and each must make its home where the other came in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players may hit if they wish, and must play the greatest throw that they can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The freedom not to hit is taken to mean that you may choose another move. A lone man that you do land on is always hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reencontrat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half a lap apart, each side chases the other&apos;s stragglers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two sides circle the board in the same direction, and in our reconstruction they start half a lap apart. Your men set out in single file, and by the time they may gather they are in among the other player&apos;s stragglers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White and Black have fifteen men each, and go round the board in the same direction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White&apos;s men all start on point 13, travel up to 24 and go on from point 1 to 12, with their home on points 7 to 12. Black&apos;s all start on point 1 and travel to 24, with their home on points 19 to 24.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men go in single file on the first twelve points of their route. There you may not land on a man of your own, even when entering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Emperador with seven-sided dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A longer road, more men, and dice that go up to seven.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The king had seven-sided dice made to speed up a large kind of chess, and here Emperador grows to fit them. Each quarter gains a point and each side two men, and it takes a longer wall to shut anyone in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has 28 points, seven to a quarter, and the dice are numbered from 1 to 7. White piles seventeen men on point 1, and Black piles seventeen on point 28.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White travels up the numbers from point 1 to point 28, and is home on points 22 to 28. Black travels the other way, and is home on points 7 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Men go in single file on the first half of their route: points 1 to 14 for White, and 28 to 15 for Black. There you may not land on a man of your own, even when entering.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>El mundo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four seasons chase one another round a circular board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four players share a round board in these tables of the four seasons. Each season has its element and its humour: air and blood for Spring, fire and choler for Summer, earth and melancholy for Autumn, water and phlegm for Winter. Dice that one cannot use pass to the next, so keep watching between your turns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is a ring of 24 points in four sections. Spring plays green, Summer red, Autumn black and Winter white, and each starts with twelve men in hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone travels up the numbers, with point 1 following point 24. Spring goes from 1 to 18, Summer from 7 to 24, Autumn from 13 round to 6, and Winter from 19 round to 12. The last six points of your route are your home.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns go round in the order of the seasons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may hit only the two seasons that follow yours: Spring, for example, may hit Summer and Autumn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You cannot land on a lone man of the season before yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may hit a lone man of any other season.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice that you cannot play pass to the next season, who must play what they can, even hitting or winning, and pass on the rest. A die that would come back to its thrower is lost. Playing passed dice does not cost you your own turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player to bear off all twelve men wins, and the game stops there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player to bear off all twelve men is the winner, but the rest play on until only one is left or nobody can move. This is closer to the book.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scores start at nought, and on finishing you take one counter from the next season if they are still playing. Your unused dice are lost, and turns and passed dice skip you from then on. Who may hit whom does not change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The book does not describe the batalla. Here you throw one die each and the highest wins; anyone tied for highest throws again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batalla, an opening throw, decides who has the first turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The winner of the batalla, an opening throw, takes White&apos;s side and has the first turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your turn, throw two dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your turn, throw three dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your turn, throw three dice. The book gives no number, so this follows the Digital Ludeme Project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White travels up the numbers from point 1 to point 24, and is home on points 19 to 24. Black travels the other way, and is home on points 6 to 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides travel the same way, from point 1 to point 24, and both are home on points 19 to 24.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board starts empty. White and Black each have fifteen men in hand, waiting to enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White piles fifteen men on point 1, and Black piles fifteen on point 24.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each die moves one of your men forward by that many points, and you choose the order. One man may use several dice, so long as it is allowed to land at every stop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching dice earn nothing extra: each is played once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no limit to how many men of one side a point can hold. You cannot land where another player has two or more. Land on a lone man of theirs and you hit it, sending it off the board into its owner&apos;s hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man in hand enters at the start of its route: a 1 puts it on the first point, a 2 on the second, and so on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While you have any man in hand, you may not move those on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must play as many of your dice as you can. If that leaves a choice of dice, play those with the greatest total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any die that you cannot play is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice that you cannot play pass to the other player, who must play them under the same rules, and may even win with them. Whatever neither of you can play is lost. Playing passed dice does not cost you your own turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If all your dice show the same number, you throw again when the turn is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of the matching dice is played just once, and you have the new throw even if you could not play them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man entering from hand may not land on one of your own. Men already on the board may join each other anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your starting pile may stay where it is, but while any of your men is on that point you cannot enter with a 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also win by barata, which means shutting the other player in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is barata if you finish your whole turn with two or more men on each of %1 points in a row along your route, while the other player has at least four men in hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When all your remaining men are home, you may start bearing them off, which takes them out of play for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 1 bears off a man from the last point of your route, a 2 from the last but one, and so on. A die too big for any of your men bears off the one furthest back. You may move within home instead of bearing off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first player to bear off all their men wins, even with dice still to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If a turn ends with no winner, and nobody could move whatever they threw, the game is a draw. This is called manera.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TallySheet</name>
    <message>
        <source>How often did each come up?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the pool</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TrialView</name>
    <message>
        <source>The red lines are the exact chances. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First predict: press the bar that you think will grow tallest.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TurnPanel</name>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Unfinished</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left unfinished: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard this game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be brought back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WaysSheet</name>
    <message>
        <source>Which way?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ZoomButtons</name>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::BoardView</name>
    <message numerus="yes">
        <source>%1: %n man(men) of %2.</source>
        <translation>
            <numerusform>%1: %n man of %2.</numerusform>
            <numerusform>%1: %n men of %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Point %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In hand, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Borne off, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A man can move from here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chosen man can land here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Bracket</name>
    <message>
        <source>A bye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A walkover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entered by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After three draws, a batalla decided.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The final</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds passed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::ClassList</name>
    <message>
        <source>From %1 to %2 players or teams can take part, and the list makes %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Desk</name>
    <message numerus="yes">
        <source>Names may remain in %n unfinished game(s), open in another window or not rewritten. The rest have been cleared.</source>
        <translation>
            <numerusform>Names may remain in %n unfinished game, which is open in another window or could not be rewritten. The rest have been cleared.</numerusform>
            <numerusform>Names may remain in %n unfinished games, which are open in another window or could not be rewritten. The rest have been cleared.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All names have been cleared.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::DiceScene</name>
    <message numerus="yes">
        <source>A row of four stakes of %n counter(s)</source>
        <translation>
            <numerusform>A row of four stakes of %n counter</numerusform>
            <numerusform>A row of four stakes of %n counters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n counter(s) at stake</source>
        <translation>
            <numerusform>%n counter at stake</numerusform>
            <numerusform>%n counters at stake</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %2, in %3 of its %n way(s)</source>
        <translation>
            <numerusform>%1: %2, in %3 of its %n way</numerusform>
            <numerusform>%1: %2, in %3 of its %n ways</numerusform>
        </translation>
    </message>
    <message>
        <source>The thrower stays in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out, unless all fail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 · %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The batalla</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at stake, and a raise of %2 is offered</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::EscaquesScene</name>
    <message>
        <source>Moving %1 ends in %2, for %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Evening</name>
    <message>
        <source>After %1 games: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Fairness</name>
    <message>
        <source>In a fair game each planet would win one game in seven, which the line marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 games; %2 of the wins were shared. The ± is a 95% interval; the line marks one in seven.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Folder</name>
    <message>
        <source>Home folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Heavens</name>
    <message>
        <source>%1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Lectern</name>
    <message>
        <source>That is allowed, but this example goes another way. Try the play that is asked for.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Library</name>
    <message>
        <source>%1 players · %2 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1–%2 players · %3 min</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::OptionsForm</name>
    <message>
        <source>The lead wins %1 of hands and loses %2, for a mean of %3 stakes a hand.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Orrery</name>
    <message>
        <source>No planet is retrograde.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retrograde: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Julian calendar, at noon UT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gregorian calendar, at noon UT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::PositionEditor</name>
    <message numerus="yes">
        <source>%1 with %n throw(s) of %2 (%3)</source>
        <translation>
            <numerusform>%1 with %n throw of %2 (%3)</numerusform>
            <numerusform>%1 with %n throws of %2 (%3)</numerusform>
        </translation>
    </message>
    <message>
        <source>skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2 is within reach of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on %2 is out of reach.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::ReviewScene</name>
    <message>
        <source>Each player’s chance of the hand in play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each player’s chance of winning, with a draw as a share.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lost %2 by playing %3. Better was %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of what put %1 ahead, %2 was wit and %3 was luck.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Rulebook</name>
    <message>
        <source>Sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand, throw by throw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hand: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Seats</name>
    <message numerus="yes">
        <source>%n man(men)</source>
        <translation>
            <numerusform>%n man</numerusform>
            <numerusform>%n men</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pip(s)</source>
        <translation>
            <numerusform>%n pip</numerusform>
            <numerusform>%n pips</numerusform>
        </translation>
    </message>
    <message>
        <source>No planet yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>withdrawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has the lead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::SetupForm</name>
    <message>
        <source>Type a seed word, or let the program throw the dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A person</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Shelf</name>
    <message>
        <source>A damaged autosave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A knockout of %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Syllabus</name>
    <message>
        <source>The seven-sided die: a spinner and a net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 min · left at step %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Table</name>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes back a throw by %1. Thrown again, the dice will fall just as they did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This takes back a throw by %1, which can then be entered again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::TablesScene</name>
    <message>
        <source>Without hitting on the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hitting on %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Tray</name>
    <message>
        <source>The dice show %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dice have been thrown yet</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Trial</name>
    <message numerus="yes">
        <source>Group %1: %n throw(s)</source>
        <translation>
            <numerusform>Group %1: %n throw</numerusform>
            <numerusform>Group %1: %n throws</numerusform>
        </translation>
    </message>
    <message>
        <source>The dice are fair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice are loaded: the %1 comes half as often again as each other face.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hands played: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throws: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too few yet to judge by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair dice would stray this far in fewer than one trial in a thousand. Something is amiss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair dice would stray this far, or farther, in %1 of trials.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact chance</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::TurnFlow</name>
    <message>
        <source>%1: throw for your planet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: throw for the lead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is playing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is waiting to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: throw, and enter what the dice show.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All who are still in throw together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: your throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: end your turn, or take a move back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: play %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: play the passed %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: choose how far to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: raise, or leave the stake as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: accept the raise, or refuse it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throwing for the planets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throwing for the lead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw the die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the only play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a man</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw for everybody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the race out</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>alfonsine::Tutor</name>
    <message>
        <source>That leaves you a chance of %1. A better play, %2, would leave you %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>

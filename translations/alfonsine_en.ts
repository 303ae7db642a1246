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
    <name>SeatCard</name>
    <message numerus="yes">
        <source>%n counter(s)</source>
        <translation>
            <numerusform>%n counter</numerusform>
            <numerusform>%n counters</numerusform>
        </translation>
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
</context>
</TS>

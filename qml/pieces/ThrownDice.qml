import QtQuick
import Alfonsine

// Dice that can be made to tumble on to their values.
DiceView {
    id: dice

    function cast(duration: int) {
        tumble.stop();
        tumble.duration = duration;
        progress = 1;
        if (duration > 0 && Theme.moves)
            tumble.start();
    }

    NumberAnimation {
        id: tumble
        target: dice
        property: "progress"
        from: 0
        to: 1
    }
}

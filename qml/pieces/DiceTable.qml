import QtQuick
import Alfonsine

// The dice of the game at the table, on their board.
Picture {
    id: board

    readonly property Tray tray: Desk.table.tray
    readonly property real rim: 0.11 * Math.min(width, height)

    name: "dice-table"
    Accessible.role: Accessible.Graphic
    Accessible.name: tray.description

    ThrownDice {
        id: dice
        anchors.centerIn: parent
        width: Math.round(Math.min(parent.width - 2 * board.rim, 3.6 * height))
        height: Math.round(Math.min(parent.height - 1.6 * board.rim, 230 * Theme.unit))
        pips: board.tray.pips
        faces: board.tray.faces
        whim: board.tray.whim
        spent: board.tray.spent
        kept: board.tray.kept
        captions: board.tray.thrown ? Theme.paleGold : "transparent"
        opacity: board.tray.thrown ? 1 : 0.55
    }
    Connections {
        target: board.tray

        function onCast(duration: int) {
            dice.cast(duration);
        }
    }
    Connections {
        target: Desk.table.flow

        function onSkipped() {
            dice.cast(0);
        }
    }
}

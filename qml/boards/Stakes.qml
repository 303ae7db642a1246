pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

// The counters at stake, laid out; those of a raise that is only offered are faint.
Item {
    id: stakes

    readonly property DiceScene scene: Desk.table.dice
    readonly property int laid: scene.rowOfStakes ? 4 : Math.min(48, scene.stakes + scene.offered)

    implicitHeight: Math.round(46 * Theme.unit)

    Repeater {
        model: stakes.laid
        delegate: Picture {
            required property int index

            x: Math.round(stakes.width - width - index * Math.min(1.08 * width, (stakes.width - width) / Math.max(1, stakes.laid - 1)))
            width: stakes.height
            height: width
            name: "counter"
            opacity: index < stakes.scene.stakes ? 1 : 0.25

            Behavior on opacity {
                enabled: Theme.moves

                NumberAnimation {}
            }
        }
    }
}

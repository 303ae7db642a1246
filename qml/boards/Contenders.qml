pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

// Sudden death: everybody's dice at once.
NameGrid {
    id: grid

    count: Desk.table.dice.contenders.count
    aspect: 1.6

    Repeater {
        model: Desk.table.dice.contenders
        delegate: Leaf {
            id: contender

            required property string name
            required property list<int> pips
            required property bool stillIn
            required property bool succeeded
            required property string chance
            required property int index

            width: grid.cell.width
            height: grid.cell.height
            gilded: succeeded
            opacity: stillIn || succeeded ? 1 : 0.5

            Words {
                id: label
                x: Theme.tight
                width: parent.width - 2 * x
                horizontalAlignment: Text.AlignHCenter
                text: Preferences.showOdds && contender.chance && width > 5 * Theme.control ? contender.name + " · " + contender.chance : contender.name
                font.pixelSize: Math.max(9, Math.min(Theme.title, 0.27 * contender.height))
                font.weight: Font.DemiBold
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
            }
            ThrownDice {
                id: dice
                anchors.fill: parent
                anchors.topMargin: label.height
                pips: contender.pips
                whim: contender.index
            }
            Connections {
                target: Desk.table.tray
                enabled: contender.stillIn

                function onCast(duration: int) {
                    dice.cast(duration);
                }
            }
        }
    }
}

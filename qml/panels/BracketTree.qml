pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// The whole bracket, a column to a round.
Scroller {
    id: tree

    readonly property Bracket bracket: Desk.bracket
    readonly property int firstRound: (bracket.bouts.count + 1) / 2

    Item {
        id: sheet

        readonly property real pitch: Math.max(1.7 * Theme.control, Math.min(3 * Theme.control, (tree.height - 2 * tree.inset) / tree.firstRound))
        readonly property real column: Math.min(9 * Theme.control, width / tree.bracket.rounds)

        Layout.fillWidth: true
        implicitHeight: Math.floor(tree.firstRound * pitch)

        Repeater {
            model: Trickle {
                sourceModel: tree.bracket.bouts
                atOnce: 16
                step: 12
            }
            delegate: BoutCard {
                id: card

                required property int round
                required property int place
                readonly property real span: sheet.pitch * Math.pow(2, round)

                x: Math.round((sheet.width - tree.bracket.rounds * sheet.column) / 2 + round * sheet.column)
                y: Math.round((place + 0.5) * span - height / 2)
                width: Math.round(sheet.column - Theme.margin)
                height: Math.round(Math.min(sheet.pitch - Theme.tight, 2 * Theme.control))
                showsDice: false

                Rectangle {
                    x: -Theme.margin / 2
                    y: (card.height - height) / 2
                    width: Theme.stroke
                    height: card.span / 2
                    visible: card.round > 0
                    color: Theme.line
                }
                Rectangle {
                    z: -2
                    x: card.round > 0 ? -Theme.margin / 2 : 0
                    y: Math.round(card.height / 2)
                    width: card.width - x + (card.round + 1 < tree.bracket.rounds ? Theme.margin / 2 : 0)
                    height: Theme.stroke
                    color: Theme.line
                }
            }
        }
    }
}

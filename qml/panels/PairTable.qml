pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// The aspect of each of the twenty-one pairs.
GridLayout {
    id: table

    required property Orrery orrery

    columns: 2
    rowSpacing: 0
    columnSpacing: Theme.gap

    Repeater {
        model: table.orrery.pairs
        delegate: Item {
            id: pair

            required property string first
            required property string second
            required property int aspect
            required property string aspectName
            required property string description
            readonly property int symbol: Theme.small

            Layout.fillWidth: true
            Layout.preferredWidth: 1
            implicitHeight: Math.round(1.75 * Theme.small)
            Accessible.role: Accessible.StaticText
            Accessible.name: description

            Picture {
                y: Theme.tight
                width: pair.symbol
                height: width
                name: "symbols/" + pair.first
            }
            Picture {
                x: pair.symbol
                y: Theme.tight
                width: pair.symbol
                height: width
                name: "symbols/" + pair.second
            }
            Note {
                x: 2 * pair.symbol + Theme.tight
                text: pair.aspect === 0 ? "–" : pair.aspectName
                color: Theme.ink
                Accessible.ignored: true
            }
            Picture {
                x: 2 * pair.symbol + Theme.tight
                y: Math.round(1.15 * Theme.small)
                width: Math.round(2.3 * Theme.small)
                height: Math.round(0.56 * Theme.small)
                name: pair.aspect === 0 ? "" : "aspect/" + pair.aspect
            }
        }
    }
}

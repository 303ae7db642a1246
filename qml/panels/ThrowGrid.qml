pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// Every first throw, coloured by its outcome: a block for each face of the first die.
ColumnLayout {
    id: grid

    required property Trial trial
    property bool showsExact: true
    property int chosen: -1
    readonly property int block: Math.min(trial.cells.count, trial.faces * trial.faces)
    readonly property int blocks: trial.cells.count / block
    readonly property int across: Math.min(blocks, Math.ceil(blocks / 2))

    Item {
        id: room

        readonly property real cell: Math.floor(Math.min(width / (grid.across * (trial.faces + 0.3)),
                                                         height / (Math.ceil(grid.blocks / grid.across) * (trial.faces + 0.3))))
        readonly property Trial trial: grid.trial

        Layout.fillWidth: true
        Layout.fillHeight: true

        Repeater {
            model: grid.visible ? grid.trial.cells : null
            delegate: Rectangle {
                id: cell

                required property string dice
                required property color colour
                required property int group
                required property int index
                readonly property int block: index / grid.block
                readonly property real pitch: room.cell * (grid.trial.faces + 0.3)

                x: Math.round((room.width - grid.across * pitch) / 2 + block % grid.across * pitch) + index % grid.trial.faces * room.cell
                y: Math.round(Math.floor(block / grid.across) * pitch) + Math.floor(index % grid.block / grid.trial.faces) * room.cell
                width: room.cell - 1
                height: width
                color: grid.chosen === group ? Theme.blue : colour

                Words {
                    anchors.centerIn: parent
                    text: cell.dice
                    color: Theme.inkOn(cell.color)
                    font.pixelSize: Math.max(7, Math.round(0.46 * cell.width))
                    Accessible.ignored: true
                }
                TapHandler {
                    onTapped: grid.chosen = cell.group
                }
            }
        }
    }
    Flow {
        Layout.fillWidth: true
        spacing: 2

        Repeater {
            model: grid.trial.legend
            delegate: InkButton {
                id: key

                required property string words
                required property color colour
                required property int index

                implicitHeight: Math.round(0.72 * Theme.control)
                text: grid.showsExact ? words : words.split(":")[0]
                font.pixelSize: Theme.small
                checked: grid.chosen === index
                onClicked: grid.chosen = checked ? -1 : index

                Rectangle {
                    x: 2
                    y: 2
                    width: Theme.gap - 1
                    height: key.height - 4
                    color: key.colour
                }
            }
        }
    }
}

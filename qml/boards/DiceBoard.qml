pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// The table of a dice game: the stakes, the dice, and what each total would do.
ColumnLayout {
    id: board

    readonly property DiceScene scene: Desk.table.dice
    property bool showsOdds: true
    readonly property bool crowd: scene.contenders.count > 0
    // Large text and a small window leave no room for all that could be said.
    readonly property bool roomy: height > 13 * Theme.control

    spacing: Theme.gap

    RowLayout {
        Layout.leftMargin: Theme.gap
        Layout.rightMargin: Theme.gap
        spacing: Theme.margin

        ColumnLayout {
            Layout.preferredWidth: 2
            spacing: 0

            Rubric {
                Layout.fillWidth: true
                text: board.scene.heading
            }
            Note {
                Layout.fillWidth: true
                text: board.scene.stakesCaption
            }
        }
        Stakes {
            Layout.fillWidth: true
            Layout.preferredWidth: 3
        }
    }
    RowLayout {
        Layout.fillHeight: true
        spacing: Theme.gap

        Loader {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1
            source: board.crowd ? "Contenders.qml" : "DiceTable.qml"
        }
        OnDemand {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: 1.3
            Layout.preferredHeight: 1
            active: board.scene.rowOfStakes
            visible: active
            sourceComponent: PaymentTable {
                mirrored: board.scene.mirroredTable
                points: board.scene.points
                textSize: Math.max(8, Math.min(Theme.small, height / 12, width / 32))
            }
        }
    }
    TotalsStrip {
        Layout.fillWidth: true
        Layout.leftMargin: Theme.tight
        Layout.rightMargin: Theme.tight
        visible: !board.crowd
        showsOdds: board.showsOdds && board.roomy
    }
    GridLayout {
        Layout.leftMargin: Theme.gap
        Layout.rightMargin: Theme.gap
        // Its height is kept, so that the table does not jump as the list changes.
        Layout.minimumHeight: (board.crowd ? 1 : 3) * (Math.round(1.25 * Theme.small) * 2 + rowSpacing)
        visible: board.roomy
        columns: 2
        rowSpacing: 2
        columnSpacing: Theme.margin

        Repeater {
            model: board.scene.effects
            delegate: GridLayout {
                id: effect

                required property string words
                required property string dice
                required property color colour
                required property string chance

                Layout.preferredWidth: 1
                Layout.alignment: Qt.AlignTop
                columns: 3
                rowSpacing: 0

                Rectangle {
                    Layout.rowSpan: 2
                    implicitWidth: Theme.gap
                    implicitHeight: 2 * Theme.small
                    color: effect.colour
                    border.color: Theme.line
                }
                Line {
                    Layout.maximumWidth: Math.ceil(implicitWidth)
                    text: effect.words
                    color: Theme.ink
                    font.weight: Font.DemiBold
                }
                Note {
                    Layout.fillWidth: true
                    Layout.minimumWidth: implicitWidth
                    text: board.showsOdds ? effect.chance : ""
                }
                Line {
                    Layout.columnSpan: 2
                    text: effect.dice
                }
            }
        }
    }

    component Line: Note {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.round(1.25 * Theme.small)
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
    }
}

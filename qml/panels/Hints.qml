pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Alfonsine

ColumnLayout {
    id: hints

    readonly property Tutor tutor: Desk.table.tutor

    visible: tutor.hints.count > 0 || tutor.warning !== ""
    spacing: Theme.tight

    Words {
        Layout.fillWidth: true
        visible: text !== ""
        text: hints.tutor.warning
        color: Theme.rubric
        Accessible.role: Accessible.AlertMessage
    }
    Flow {
        Layout.fillWidth: true
        visible: hints.tutor.warning !== ""
        spacing: Theme.tight

        InkButton {
            text: qsTr("Take it back")
            onClicked: hints.tutor.heed(true)
        }
        InkButton {
            text: qsTr("Play it anyway")
            onClicked: hints.tutor.heed(false)
        }
    }
    Repeater {
        model: hints.tutor.hints
        delegate: T.Button {
            id: hint

            required property string play
            required property string chance
            required property string reason
            required property bool shown
            required property int index

            Layout.fillWidth: true
            implicitHeight: implicitContentHeight + 2 * padding
            padding: Theme.tight
            focusPolicy: Qt.TabFocus
            text: play
            Accessible.name: Array.of(play, chance, reason).join(". ")
            Accessible.onPressAction: if (enabled) clicked()
            onClicked: shown ? hints.tutor.playHint(index) : hints.tutor.showHint(index)

            background: Leaf {
                gilded: hint.shown

                FocusRing {
                    visible: hint.visualFocus
                }
            }
            contentItem: GridLayout {
                columns: 2
                rowSpacing: 0

                Note {
                    Layout.fillWidth: true
                    text: hint.play
                    color: Theme.ink
                    font.weight: Font.DemiBold
                }
                Note {
                    Layout.alignment: Qt.AlignTop
                    text: hint.chance
                    color: Theme.ink
                }
                Note {
                    Layout.columnSpan: 2
                    Layout.fillWidth: true
                    visible: hint.shown
                    text: (hint.reason + " " + qsTr("Press here to play it.")).trim()
                }
            }
        }
    }
}

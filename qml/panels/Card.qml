import QtQuick
import QtQuick.Layouts
import Alfonsine

// An entry of the library: a picture, a name, a line or two, and buttons.
Leaf {
    id: card

    default property alias buttons: buttons.data
    required property string picture
    required property string name
    property string words
    property string facts
    // From 0, all luck, to 4, mostly wit; or -1 if it is not a game.
    property int wit: -1

    signal opened

    Layout.fillHeight: true
    Layout.preferredWidth: (parent as Section).cardWidth
    implicitHeight: column.implicitHeight + 2 * column.y
    Accessible.role: Accessible.Grouping
    Accessible.name: name

    ColumnLayout {
        id: column
        x: Theme.gap
        y: Theme.gap
        width: card.Layout.preferredWidth - 2 * x
        height: card.height - 2 * y
        spacing: Theme.tight

        Picture {
            implicitWidth: column.width
            implicitHeight: Math.round(column.width * 0.625)
            // Drawn only in and around the view, which saves time and memory.
            name: (card.parent as Section)?.isNear(card) ? card.picture : ""

            MouseArea {
                anchors.fill: parent
                cursorShape: Qt.PointingHandCursor
                onClicked: card.opened()
            }
        }
        Rubric {
            Layout.fillWidth: true
            text: card.name
        }
        Words {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.topMargin: -Theme.tight
            text: card.words
            font.pixelSize: Math.round(0.92 * Theme.body)
        }
        RowLayout {
            visible: card.facts !== ""

            Note {
                Layout.fillWidth: true
                text: card.facts
            }
            Note {
                visible: card.wit >= 0
                text: [qsTr("All luck"), qsTr("Mostly luck"), qsTr("Luck and wit"), qsTr("Wit and luck"), qsTr("Mostly wit")][card.wit] ?? ""
                color: card.wit >= 2 ? Theme.blue : Theme.green
                font.weight: Font.DemiBold
            }
        }
        Flow {
            id: buttons
            Layout.fillWidth: true
            spacing: Theme.tight
        }
    }
}

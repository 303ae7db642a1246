pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// Panquist's payments: for each point, the throws that take one to four stakes.
GridLayout {
    id: table

    property bool mirrored: false
    property list<int> points: []
    property int textSize: Theme.small

    columns: 5
    rowSpacing: 1
    columnSpacing: 1

    Rulebook {
        id: book
    }
    Repeater {
        model: 45
        delegate: Rectangle {
            id: cell

            required property int index
            readonly property int stakes: index % 5
            readonly property int point: 6 + Math.floor(index / 5)
            readonly property int owner: Array.from(table.points).indexOf(point)
            readonly property bool heading: stakes === 0 || point === 6

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: stakes === 0 ? 4 : stakes === 4 ? 7 : 9
            implicitHeight: 1.6 * Theme.small
            color: owner >= 0 ? [Theme.vermilion, Theme.blue][owner] : heading ? Theme.shade : Theme.light

            Words {
                anchors.centerIn: parent
                text: cell.point === 6 ? (cell.stakes === 0 ? qsTr("Point") : qsTr("%n stake(s)", "", cell.stakes))
                    : cell.stakes === 0 ? cell.point : book.payment(cell.point, cell.stakes, table.mirrored)
                color: Theme.inkOn(cell.color)
                font.pixelSize: table.textSize
                font.weight: cell.heading ? Font.Bold : Font.Normal
            }
        }
    }
}

import QtQuick
import Alfonsine

Rectangle {
    anchors.fill: parent
    anchors.margins: -2 * Theme.stroke
    color: "transparent"
    radius: Theme.radius + 2
    border.color: Theme.blue
    border.width: 2 * Theme.stroke + 1

    Rectangle {
        anchors.fill: parent
        anchors.margins: parent.border.width
        color: "transparent"
        radius: Math.max(0, parent.radius - parent.border.width)
        border.color: Theme.paleGold
    }
}

import QtQuick
import Alfonsine

// A number or a word in a roundel.
Rectangle {
    id: badge

    property string text
    property real size: Theme.control

    implicitWidth: Math.max(height, label.implicitWidth + 0.4 * size)
    implicitHeight: Math.round(size)
    radius: height / 2
    color: Theme.light
    border.color: Theme.ink
    border.width: Theme.stroke

    Words {
        id: label
        anchors.centerIn: parent
        text: badge.text
        color: Theme.inkOn(badge.color)
        font.pixelSize: Math.max(8, Math.round(0.72 * badge.size))
        font.weight: Font.Bold
        Accessible.ignored: true
    }
}

import QtQuick
import QtQuick.Templates as T
import Alfonsine

T.ScrollBar {
    id: bar

    implicitWidth: Theme.gap + 2
    implicitHeight: Theme.gap + 2
    padding: 1
    minimumSize: 0.08
    visible: size < 0.999
    Accessible.name: qsTr("Scroll bar")
    contentItem: Rectangle {
        radius: Theme.radius
        color: bar.pressed ? Theme.paleGold : Theme.gold
        border.color: Theme.line
    }
    background: Rectangle {
        radius: Theme.radius
        color: Theme.shade
    }
}

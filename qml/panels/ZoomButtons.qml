import QtQuick
import QtQuick.Layouts
import Alfonsine

RowLayout {
    id: buttons

    required property BoardFrame frame

    spacing: 0

    InkButton {
        text: qsTr("Zoom in")
        tool: "plus"
        flat: true
        onClicked: buttons.frame.zoomMiddle(1.5)
    }
    InkButton {
        text: qsTr("Zoom out")
        tool: "minus"
        flat: true
        onClicked: buttons.frame.zoomMiddle(1 / 1.5)
    }
}

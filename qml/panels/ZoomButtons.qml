import QtQuick
import QtQuick.Layouts
import Alfonsine

RowLayout {
    id: buttons

    required property BoardFrame frame

    spacing: 0

    ToolButton {
        text: qsTr("Zoom in")
        tool: "plus"
        onClicked: buttons.frame.zoomMiddle(1.5)
    }
    ToolButton {
        text: qsTr("Zoom out")
        tool: "minus"
        onClicked: buttons.frame.zoomMiddle(1 / 1.5)
    }
}

import QtQuick
import Alfonsine

ToolButton {
    id: button

    text: qsTr("Menu")
    tool: "menu"
    visible: !Shell.kiosk
    onClicked: Qt.createComponent("MainMenu.qml").createObject(button)

    Shortcut {
        sequence: "F10"
        enabled: button.visible
        onActivated: button.clicked()
    }
}

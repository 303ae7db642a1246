import QtQuick
import Alfonsine

InkButton {
    id: button

    text: qsTr("Menu")
    tool: "menu"
    flat: true
    visible: !Shell.kiosk
    onClicked: Qt.createComponent("MainMenu.qml").createObject(button)

    Shortcut {
        sequence: "F10"
        enabled: button.visible
        onActivated: button.clicked()
    }
}

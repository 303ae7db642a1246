import QtQuick
import Alfonsine

InkButton {
    id: button

    required property string name
    // Takes a file, and returns why it could not be written or else nothing.
    required property var save

    text: qsTr("Save a picture…")
    visible: !Shell.kiosk
    onClicked: Shell.chooseNewFile(name, ["png", "pdf"], file => Shell.reportSaving(button.save(file)))
}

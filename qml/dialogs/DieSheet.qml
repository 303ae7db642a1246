import QtQuick
import QtQuick.Layouts
import Alfonsine

Sheet {
    title: qsTr("The seven-sided die")

    DieInHand {
        Layout.fillWidth: true
    }
}

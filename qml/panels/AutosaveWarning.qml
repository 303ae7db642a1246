import QtQuick
import QtQuick.Layouts
import Alfonsine

Words {
    Layout.fillWidth: true
    visible: Desk.shelf.failure !== ""
    text: qsTr("The game is not being saved automatically. %1").arg(Desk.shelf.failure)
    color: Theme.rubric
    Accessible.role: Accessible.AlertMessage
}

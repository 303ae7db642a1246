pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// Enters real dice: one press, or one key, for each die.
ColumnLayout {
    id: entry

    readonly property TurnFlow flow: Desk.table.flow

    spacing: Theme.tight

    RowLayout {
        spacing: 2

        Repeater {
            model: entry.flow.facesToType
            delegate: InkButton {
                required property int index

                Layout.fillWidth: true
                Layout.preferredWidth: 1
                horizontalPadding: 0
                text: index + 1
                primary: true
                onClicked: entry.flow.enterDie(index + 1)
            }
        }
    }
    RowLayout {
        Words {
            Layout.fillWidth: true
            text: qsTr("Entered: %1").arg(entry.flow.entered)
        }
        InkButton {
            text: qsTr("Rub out")
            onClicked: entry.flow.rubOutDie()
        }
    }
}

import QtQuick
import QtQuick.Layouts
import Alfonsine

GridLayout {
    id: panel

    readonly property DiceScene scene: Desk.table.dice

    columns: 2

    InkButton {
        Layout.columnSpan: 2
        Layout.fillWidth: true
        text: panel.scene.answering ? qsTr("Accept the raise") : qsTr("No raise")
        primary: true
        onClicked: Desk.table.flow.main()
    }
    InkButton {
        Layout.columnSpan: 2
        Layout.fillWidth: true
        visible: panel.scene.answering
        text: qsTr("Refuse it")
        onClicked: Desk.table.flow.answerRaise(false)
    }
    NumberField {
        id: units
        visible: !panel.scene.answering
        label: qsTr("Stakes to raise by")
        from: 1
        to: Math.max(1, panel.scene.greatestRaise)
    }
    InkButton {
        Layout.fillWidth: true
        visible: !panel.scene.answering
        text: qsTr("Raise by %1").arg(units.value)
        onClicked: Desk.table.flow.raise(units.value)
    }
}

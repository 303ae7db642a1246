pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

Sheet {
    id: sheet

    property int chosen: -1

    title: qsTr("Which way?")
    onAboutToHide: Desk.table.tables.takeWay(chosen)

    Repeater {
        model: Array.from(Desk.table.tables.ways)
        delegate: InkButton {
            required property string modelData
            required property int index

            Layout.fillWidth: true
            text: modelData
            onClicked: {
                sheet.chosen = index;
                Shell.later(sheet.close);
            }
        }
    }
}

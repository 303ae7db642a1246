pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

Sheet {
    id: sheet

    title: qsTr("Recent files")
    breadth: Theme.column

    Repeater {
        model: Array.from(Desk.recentFiles)
        delegate: InkButton {
            required property string modelData

            Layout.fillWidth: true
            text: modelData
            onClicked: {
                sheet.close();
                Desk.openPath(modelData);
            }
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

Sheet {
    id: sheet

    required property int bout
    required property var names
    required property bool undecided

    function award(place: int, walkover: bool) {
        Desk.bracket.award(bout, place, walkover);
        close();
    }

    InkButton {
        Layout.fillWidth: true
        visible: sheet.undecided
        text: qsTr("Play it at the table")
        primary: true
        onClicked: {
            sheet.close();
            Desk.playBout(sheet.bout);
        }
    }
    Note {
        Layout.fillWidth: true
        text: sheet.undecided ? qsTr("Or enter the result by hand:")
                              : qsTr("Correct the result by hand. If the winner changes, the later games of that place are cleared.")
    }
    Repeater {
        model: 2
        delegate: RowLayout {
            id: row

            required property int index

            InkButton {
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                text: qsTr("%1 won").arg(sheet.names[row.index])
                onClicked: sheet.award(row.index, false)
            }
            InkButton {
                Layout.fillWidth: true
                Layout.preferredWidth: 1
                text: qsTr("%1 is absent").arg(sheet.names[row.index])
                onClicked: sheet.award(1 - row.index, true)
            }
        }
    }
    InkButton {
        Layout.fillWidth: true
        visible: !sheet.undecided
        text: qsTr("Clear the result")
        onClicked: sheet.award(-1, false)
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

Sheet {
    id: sheet

    title: qsTr("The evening’s standings")
    buttons: InkButton {
        text: qsTr("Begin a new evening")
        onClicked: {
            Desk.evening.clear();
            sheet.close();
        }
    }

    Repeater {
        model: Desk.evening.standings
        delegate: RowLayout {
            id: row

            required property string name
            required property int played
            required property int won
            required property int counters

            spacing: Theme.margin

            Words {
                Layout.fillWidth: true
                text: row.name
                font.weight: Font.DemiBold
            }
            Words {
                text: qsTr("Won %1 of %2").arg(row.won).arg(row.played)
            }
            Purse {
                counters: row.counters
            }
        }
    }
}

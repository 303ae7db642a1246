pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

Sheet {
    id: sheet

    title: qsTr("The evening’s standings")
    buttons: [
        InkButton {
            text: qsTr("Export the standings…")
            onClicked: Shell.chooseNewFile(qsTr("standings"), ["csv"], file => Desk.exportEvening(file))
        },
        InkButton {
            text: qsTr("Begin a new evening")
            onClicked: {
                sheet.close();
                Shell.ask(qsTr("Begin a new evening?"), qsTr("These standings cannot be brought back."), qsTr("Begin it"), () => Desk.evening.clear());
            }
        }
    ]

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

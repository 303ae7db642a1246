import QtQuick
import QtQuick.Layouts
import Alfonsine

// What can be done for one seat: a new name, another player, or leaving.
Sheet {
    id: sheet

    required property int seat
    required property string name
    required property int level
    required property bool playing

    title: name
    buttons: [
        InkButton {
            id: done
            text: qsTr("Done")
            primary: true
            onClicked: {
                if (field.text !== sheet.name)
                    Desk.table.seats.rename(sheet.seat, field.text);
                if (kind.currentIndex - 1 !== sheet.level)
                    Desk.table.seats.setLevel(sheet.seat, kind.currentIndex - 1);
                sheet.close();
            }
        },
        InkButton {
            text: Desk.table.seats.rows.count === 2 ? qsTr("Resign") : qsTr("Withdraw")
            visible: sheet.playing && Desk.table.underWay
            onClicked: {
                Desk.table.flow.withdraw(sheet.seat);
                sheet.close();
            }
        },
        InkButton {
            text: qsTr("Show or hide the route")
            visible: Desk.table.board === "tables"
            onClicked: {
                Desk.table.tables.showRouteOf(sheet.seat);
                sheet.close();
            }
        }
    ]

    Field {
        id: field
        Layout.fillWidth: true
        label: qsTr("Name")
        text: sheet.name
        maximumLength: 60
        onAccepted: done.clicked()
        Component.onCompleted: {
            selectAll();
            forceActiveFocus();
        }
    }
    Chooser {
        id: kind
        Layout.fillWidth: true
        label: qsTr("Who plays this seat")
        model: Desk.form.playerKinds
        currentIndex: sheet.level + 1
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Alfonsine

ListView {
    id: list

    readonly property Seats seats: Desk.table.seats
    property bool compact: false
    readonly property real rowHeight: Math.round(Math.max(1.45 * Theme.control, count > 2 ? Math.min(2.5 * Theme.control, height / count - spacing) : 0))

    function purseOf(row: int): point {
        return Qt.point(width - Theme.control, row * (rowHeight + spacing) + rowHeight / 2 - contentY + originY);
    }

    model: seats.rows
    spacing: Theme.tight
    interactive: contentHeight > height + 1
    clip: interactive
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ScrollMark {}
    Accessible.role: Accessible.List
    Accessible.name: qsTr("The players")

    delegate: SeatCard {
        required property int index

        width: list.width - (list.interactive ? Theme.gap + Theme.tight : 0)
        height: list.rowHeight
        compact: list.compact
        onActiveFocusChanged: if (activeFocus) list.positionViewAtIndex(index, ListView.Contain)
    }

    CounterFlight {
        id: flight
        parent: list
        z: 2
    }
    Connections {
        target: list.seats

        function onPaid(payer: int, payee: int, amount: int, duration: int) {
            flight.fly(list.purseOf(payer), list.purseOf(payee), amount, duration);
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

// Counters on their way from one purse to another.
Item {
    id: flight

    property point from
    property point to
    property int count: 0
    property real progress: 1

    function fly(start: point, end: point, amount: int, duration: int) {
        from = start;
        to = end;
        count = Math.min(amount, 12);
        journey.duration = duration;
        if (duration > 0 && Theme.moves)
            journey.restart();
        else
            journey.complete();
    }

    visible: journey.running

    NumberAnimation {
        id: journey
        target: flight
        property: "progress"
        from: 0
        to: 1
    }
    Repeater {
        model: 12
        delegate: Picture {
            required property int index
            readonly property real share: Math.max(0, Math.min(1, 1.5 * flight.progress - 0.5 * index / Math.max(1, flight.count)))

            x: Math.round(flight.from.x + share * (flight.to.x - flight.from.x) - width / 2 - 2.2 * Theme.control * Math.sin(Math.PI * share))
            y: Math.round(flight.from.y + share * (flight.to.y - flight.from.y) - height / 2)
            width: Math.round(0.7 * Theme.control)
            height: width
            name: "counter"
            visible: index < flight.count
            opacity: share > 0 && share < 1 ? 1 : 0
        }
    }
}

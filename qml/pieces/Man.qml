pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

Picture {
    id: man

    required property BoardFrame frame
    required property BoardView view
    required property string livery
    required property int place
    required property var way
    required property point at
    required property int level
    required property int count
    required property bool onTop
    required property bool captured
    // Where a player is holding him, if one is.
    property bool held: false
    property point hand

    property var path: []
    property real travelled: 1
    readonly property point middle: held ? hand : travelled < 1 ? along(travelled) : at
    property point rested

    function along(share: real): point {
        const reach = share * (path.length - 1);
        const from = path[Math.floor(reach)];
        const to = path[Math.ceil(reach)];
        return Qt.point(from.x + (to.x - from.x) * (reach % 1), from.y + (to.y - from.y) * (reach % 1));
    }

    x: Math.round(frame.unit * middle.x - width / 2)
    y: Math.round(frame.unit * middle.y - height / 2)
    z: level + (held || journey.running ? 100 : 0)
    width: Math.round(frame.unit * view.manSize * 1.08)
    height: width
    name: "man/" + livery
    visible: !captured || journey.running
    opacity: captured ? 1 - travelled * travelled : 1

    onAtChanged: {
        journey.stop();
        travelled = 1;
        path = Array.of(Qt.point(rested.x, rested.y)).concat(way, [Qt.point(at.x, at.y)]);
        if (view.duration > 0 && Theme.moves && rested.x > 0) {
            journey.duration = view.duration;
            travelled = 0;
            journey.start();
        }
        rested = at;
    }
    Component.onCompleted: rested = at

    NumberAnimation {
        id: journey
        target: man
        property: "travelled"
        to: 1
        easing.type: Easing.InOutSine
    }
    Connections {
        target: Desk.table.flow
        enabled: journey.running

        function onSkipped() {
            journey.complete();
        }
    }
    OnDemand {
        anchors.centerIn: parent
        anchors.verticalCenterOffset: -0.04 * man.height
        active: man.count > 0 && !man.held
        sourceComponent: Badge {
            size: 0.56 * man.width
            text: man.count
        }
    }
}

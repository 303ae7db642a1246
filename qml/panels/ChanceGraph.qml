pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

// How the chances swung. Pressing on it, or the arrow keys, go to that moment.
Leaf {
    id: graph

    readonly property ReviewScene review: Desk.table.review

    implicitHeight: Math.round(110 * Theme.unit)
    activeFocusOnTab: true
    Accessible.role: Accessible.Chart
    Accessible.name: review.caption
    Keys.onLeftPressed: Desk.table.undo()
    Keys.onRightPressed: Desk.table.redo()

    Rectangle {
        y: Math.round(parent.height / 2)
        width: parent.width
        height: 1
        color: Theme.hairline
    }
    Repeater {
        model: graph.review.curves
        delegate: Curve {
            required property var model

            anchors.fill: parent
            values: model.values
            colour: model.colour
            thickness: 2 * Theme.unit
        }
    }
    Rectangle {
        x: Math.round(graph.review.along * (parent.width - width))
        width: 2
        height: parent.height
        visible: !graph.review.working
        color: Theme.gold
    }
    Note {
        anchors.centerIn: parent
        visible: graph.review.working
        text: qsTr("Going over the game…")
    }
    MouseArea {
        anchors.fill: parent
        preventStealing: true
        onMouseXChanged: graph.review.goAlong(mouseX / width)
    }
    FocusRing {
        visible: graph.activeFocus
    }
}

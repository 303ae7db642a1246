pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

// One place of a tables board: what a screen reader finds, and the marks of what is legal.
Item {
    id: mark

    required property real unit
    required property real manSize
    required property bool showsFocus
    required property int place
    required property string description
    required property point summit
    required property point landing
    required property bool movable
    required property bool chosen
    required property bool reachable
    required property string note
    readonly property point middle: reachable || note ? landing : summit

    signal pressed

    objectName: "place-" + place
    x: Math.round(unit * middle.x - width / 2)
    y: Math.round(unit * (middle.y - 0.03 * manSize) - height / 2)
    z: 50
    width: Math.round(unit * manSize * 1.08)
    height: width
    Accessible.role: Accessible.Button
    Accessible.name: description
    Accessible.focusable: true
    Accessible.onPressAction: pressed()

    OnDemand {
        anchors.fill: parent
        active: mark.movable || mark.chosen || mark.reachable || mark.note !== ""
        sourceComponent: Item {
            Rectangle {
                anchors.fill: parent
                // Outside the man, where it shows whatever his colour.
                anchors.margins: mark.reachable ? 0 : -Math.round(0.07 * mark.width)
                visible: mark.movable || mark.chosen || mark.reachable
                radius: width / 2
                color: mark.reachable ? Qt.alpha(Theme.paleGold, 0.6) : "transparent"
                border.color: Theme.ink
                border.width: Math.max(4, Math.round(width * (mark.chosen ? 0.17 : 0.11)))

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: 1
                    radius: width / 2
                    color: "transparent"
                    border.color: mark.chosen ? Theme.vermilion : mark.reachable ? Theme.verdigris : Theme.light
                    border.width: parent.border.width - 2
                }
            }
            Badge {
                anchors.centerIn: parent
                visible: mark.note !== ""
                size: Math.max(16, 0.46 * mark.width)
                text: mark.note
                color: mark.reachable ? Theme.green : Theme.light
            }
        }
    }
    FocusRing {
        visible: mark.activeFocus && mark.showsFocus
    }
}

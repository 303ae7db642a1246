import QtQuick
import Alfonsine

// A planet in its groove.
Picture {
    id: carrier

    required property real unit
    required property Heavens heavens
    required property string planet
    required property string description
    required property real longitude
    required property real orbit
    required property bool present
    required property bool chosen
    required property int index
    property real shownLongitude: longitude
    readonly property point middle: heavens.placeOf(orbit, shownLongitude)

    objectName: "carrier-" + planet
    x: Math.round(unit * middle.x - width / 2)
    y: Math.round(unit * middle.y - height / 2)
    z: chosen ? 2 : 1
    width: Math.round(unit * heavens.carrierSize * (chosen ? 1.3 : 1))
    height: width
    name: "carrier/" + planet
    visible: present
    Accessible.role: Accessible.Graphic
    Accessible.name: description

    Behavior on shownLongitude {
        enabled: carrier.heavens.duration > 0 && Theme.moves

        NumberAnimation {
            duration: carrier.heavens.duration
            easing.type: Easing.InOutQuad
        }
    }

    Rectangle {
        z: -1
        anchors.fill: parent
        anchors.margins: -Math.round(0.07 * carrier.width)
        visible: carrier.chosen
        radius: 0.14 * width
        color: Theme.paleGold
        border.color: Theme.ink
    }
}

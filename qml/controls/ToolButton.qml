pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

// A button that shows a picture, and its text only as a tip.
InkButton {
    id: button

    // A file of assets/art/tools.
    required property string tool

    implicitWidth: Theme.control
    implicitHeight: Theme.control
    label: ""
    flat: true

    Picture {
        anchors.fill: parent
        anchors.margins: Math.round(0.22 * button.height)
        name: "tools/" + button.tool + "/" + Theme.ink
    }
    Instantiator {
        active: button.hovered || button.visualFocus
        delegate: Tip {
            parent: button
            text: button.text
        }
    }
}

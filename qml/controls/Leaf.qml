import QtQuick
import Alfonsine

// A piece of paler vellum with a ruled edge.
Rectangle {
    property bool gilded: false

    color: gilded ? Theme.paleGold : Theme.leaf
    border.color: gilded ? Theme.ink : Theme.hairline
    border.width: Theme.stroke
    radius: Theme.radius
}

import QtQuick
import Alfonsine

// Lays out `count` cells as large as the room allows, so that a whole class can be read at once.
Item {
    id: room

    default property alias content: grid.data
    required property int count
    // Of a cell: its width over its height.
    property real aspect: 2
    readonly property size cell: Qt.size(Math.floor(Math.min((width + grid.spacing) / grid.columns - grid.spacing, 18 * Theme.control)),
                                         Math.floor(Math.min((height + grid.spacing) / Math.max(1, Math.ceil(count / grid.columns)) - grid.spacing,
                                                             7 * Theme.control)))

    Grid {
        id: grid
        anchors.centerIn: parent
        columns: Math.max(1, Math.min(room.count, Math.round(Math.sqrt(room.count * room.width / Math.max(1, room.height) / room.aspect))))
        spacing: Theme.tight
    }
}

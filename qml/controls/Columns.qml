import QtQuick
import Alfonsine

// Two columns side by side, or one above the other where room is short. Each takes `breadth` as its width.
Grid {
    readonly property int breadth: Math.floor((parent.width + columnSpacing) / columns - columnSpacing)

    columns: parent.width > 0.95 * Theme.column ? 2 : 1
    columnSpacing: 2 * Theme.margin
    rowSpacing: Theme.margin
}

import QtQuick
import Alfonsine

// What has just happened, and why.
Leaf {
    implicitHeight: Math.max(words.implicitHeight, 3.3 * Theme.body) + 2 * Theme.gap

    Words {
        id: words
        objectName: "news"
        x: Theme.gap
        y: Theme.gap
        width: parent.width - 2 * x
        text: Desk.table.history.news || qsTr("The space bar does whatever the red button says.")
        font.italic: Desk.table.history.news === ""
        Accessible.role: Accessible.AlertMessage
    }
}

import QtQuick
import QtQuick.Layouts
import Alfonsine

// A heading and the cards under it.
GridLayout {
    id: section

    required property string title
    required property Flickable view
    property string words
    readonly property real room: parent.width
    readonly property int cardWidth: Math.floor((room + columnSpacing) / columns - columnSpacing)

    function isNear(card: Item): bool {
        return Math.abs(y + card.y + card.height / 2 - view.contentY - view.height / 2) < view.height / 2 + 1.5 * card.height;
    }

    Layout.fillWidth: false
    columns: Math.max(1, Math.floor(room / Theme.cardWidth))
    columnSpacing: Theme.gap + Theme.tight
    rowSpacing: Theme.gap + Theme.tight

    RowLayout {
        Layout.columnSpan: section.columns
        Layout.preferredWidth: section.room
        Layout.topMargin: Theme.gap
        spacing: Theme.margin

        Rubric {
            text: section.title
            color: Theme.blue
            font.pixelSize: Theme.title
        }
        Words {
            Layout.fillWidth: true
            Layout.topMargin: Theme.tight
            text: section.words
            color: Theme.softInk
            font.italic: true
        }
        Picture {
            visible: section.columns > 3
            implicitWidth: Math.round(260 * Theme.unit)
            implicitHeight: Math.round(26 * Theme.unit)
            name: "ornament/vine"
        }
    }
}

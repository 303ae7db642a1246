pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// Headed paragraphs.
Repeater {
    delegate: ColumnLayout {
        id: entry

        required property string heading
        required property string words

        Layout.fillWidth: true
        spacing: 0

        Rubric {
            Layout.fillWidth: true
            text: entry.heading
            font.pixelSize: Theme.body
        }
        Words {
            Layout.fillWidth: true
            text: entry.words
        }
    }
}

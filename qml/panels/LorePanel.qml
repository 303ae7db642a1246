pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// What a thing on the board is: the book's word, kept apart from general knowledge.
ColumnLayout {
    id: panel

    required property Guidebook guide

    spacing: Theme.tight

    Rubric {
        objectName: "lore"
        Layout.fillWidth: true
        text: panel.guide.title
    }
    Picture {
        id: portrait
        Layout.alignment: Qt.AlignHCenter
        visible: name !== ""
        implicitWidth: Math.round(Math.min(0.72 * Theme.sidePanel, 0.3 * Theme.window.height))
        implicitHeight: Math.round(implicitWidth * (panel.guide.attributes.count > 0 ? 1.2 : 0.8))
        name: panel.guide.picture

        Repeater {
            model: panel.guide.attributes
            delegate: Badge {
                required property point place
                required property int index

                x: Math.round(place.x * portrait.width - width / 2)
                y: Math.round(place.y * portrait.height - height / 2)
                size: 20 * Theme.unit
                text: index + 1
            }
        }
    }
    Repeater {
        model: panel.guide.attributes
        delegate: Note {
            required property string name
            required property int index

            Layout.fillWidth: true
            Layout.topMargin: -Theme.tight
            text: (index + 1) + ". " + name
            color: Theme.ink
        }
    }
    Note {
        text: qsTr("The book says, in our words")
        color: Theme.blue
        font.weight: Font.DemiBold
    }
    Words {
        Layout.fillWidth: true
        text: panel.guide.book
    }
    Note {
        text: qsTr("Not from the book")
        color: Theme.green
        font.weight: Font.DemiBold
    }
    Words {
        Layout.fillWidth: true
        text: panel.guide.general
    }
}

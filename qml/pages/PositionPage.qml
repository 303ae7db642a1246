pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// Sets up a tables position by hand; for the seven-sided board, it is also the explorer.
PageFrame {
    id: page

    readonly property bool sevenSided: editor.sideNames.length === 7

    title: editor.name
    subtitle: qsTr("Setting up a position")
    tools: [
        ZoomButtons {
            frame: board
        },
        SavePictureButton {
            name: Desk.subject
            save: file => editor.savePicture(file)
        },
        InkButton {
            text: qsTr("Play from here")
            primary: true
            visible: !Shell.kiosk
            onClicked: Desk.playFromPosition(editor)
        }
    ]

    PositionEditor {
        id: editor
        Component.onCompleted: Desk.fill(editor)
    }
    Guidebook {
        id: guide
        Component.onCompleted: lookAtSevenSided(Qt.point(0, 0), 0)
    }
    RowLayout {
        anchors.fill: parent
        spacing: 0

        Scroller {
            Layout.fillHeight: true
            Layout.preferredWidth: Math.round(0.86 * Theme.sidePanel)
            visible: page.sevenSided && page.width >= 3.3 * Theme.sidePanel
            inset: Theme.gap

            LorePanel {
                guide: guide
            }
        }
        TablesBoard {
            id: board
            Layout.fillWidth: true
            Layout.fillHeight: true
            view: editor.board
            zoomable: true
            focus: true
            onVisited: (point, place) => guide.lookAtSevenSided(point, place)
        }
        Scroller {
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.sidePanel
            spacing: Theme.tight

            Note {
                Layout.fillWidth: true
                text: qsTr("Drag a man anywhere, or click him to see where each die would take him. A right click, or Delete, takes one away.")
            }
            Rubric {
                text: qsTr("A click adds a man of")
                font.pixelSize: Theme.body
            }
            Chooser {
                Layout.fillWidth: true
                label: qsTr("A click adds a man of")
                model: Array.of(qsTr("No side: a click picks a man up")).concat(Array.from(editor.sideNames))
                currentIndex: editor.adding + 1
                onActivated: index => editor.adding = index - 1
            }
            Rubric {
                text: qsTr("First to throw")
                font.pixelSize: Theme.body
            }
            Chooser {
                Layout.fillWidth: true
                label: qsTr("First to throw")
                model: editor.sideNames
                currentIndex: editor.lead
                onActivated: index => editor.lead = index
            }
            Rubric {
                text: qsTr("The position as text")
                font.pixelSize: Theme.body
            }
            Field {
                id: written

                readonly property string shown: editor.text
                property bool typing: false

                Layout.fillWidth: true
                label: qsTr("The position as text")
                maximumLength: 1000
                // What is being typed is left as it is, whether or not it can be read yet.
                onShownChanged: if (!typing) text = shown
                onTextEdited: {
                    typing = true;
                    editor.type(written.text);
                    typing = false;
                }
            }
            Words {
                Layout.fillWidth: true
                visible: editor.problem !== ""
                text: editor.problem
                color: Theme.rubric
                Accessible.role: Accessible.AlertMessage
            }
            Flow {
                Layout.fillWidth: true
                spacing: Theme.tight

                InkButton {
                    text: qsTr("Copy")
                    onClicked: Desk.copy(editor.text)
                }
                InkButton {
                    text: qsTr("Paste")
                    onClicked: editor.type(Desk.pasted())
                }
                InkButton {
                    text: qsTr("Empty")
                    onClicked: editor.clear()
                }
                InkButton {
                    text: qsTr("As at the start")
                    onClicked: editor.reset()
                }
            }
            Rubric {
                visible: editor.dangers.length > 0
                text: qsTr("Lone men")
                font.pixelSize: Theme.body
            }
            Repeater {
                model: editor.dangers
                delegate: Note {
                    required property string modelData

                    Layout.fillWidth: true
                    text: modelData
                    color: Theme.ink
                }
            }
        }
    }
}

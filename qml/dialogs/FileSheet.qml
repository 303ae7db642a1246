pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Alfonsine

// Chooses a file to open or to save. Qt 6.4's own dialog would overwrite a file without asking.
Sheet {
    id: sheet

    // The name to save under; without one, a file is to be opened.
    property string suggestion: ""
    required property var endings
    required property var act

    function accept() {
        if (field.text.trim() === "")
            return;
        if (folder.enter(field.text)) {
            field.text = suggestion;
            return;
        }
        const file = folder.fileNamed(field.text, suggestion ? endings[kind.current] : "");
        const finish = () => {
            sheet.close();
            sheet.act.call(null, file);
        };
        if (suggestion && folder.exists(file))
            Shell.ask(qsTr("Replace the file?"), qsTr("There is already a file called “%1”.").arg(field.text), qsTr("Replace it"), finish);
        else
            finish();
    }

    title: suggestion ? qsTr("Save a file") : qsTr("Open a file")
    breadth: 0.9 * Theme.column
    buttons: [
        InkButton {
            text: sheet.suggestion ? qsTr("Save") : qsTr("Open")
            primary: true
            onClicked: sheet.accept()
        },
        InkButton {
            text: qsTr("Cancel")
            onClicked: sheet.close()
        }
    ]

    Folder {
        id: folder
        Component.onCompleted: showFiles(sheet.endings)
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.tight

        InkButton {
            text: qsTr("Up one folder")
            onClicked: folder.enter("..")
        }
        Repeater {
            model: folder.places
            delegate: InkButton {
                required property string name
                required property string path

                text: name
                onClicked: folder.enter(path)
            }
        }
    }
    Note {
        Layout.fillWidth: true
        text: folder.path
    }
    Leaf {
        Layout.fillWidth: true
        implicitHeight: Math.round(Math.max(2 * Theme.control, 0.8 * Theme.window.height - 9 * Theme.control))
        color: Theme.light
        border.color: Theme.line

        ListView {
            id: list

            anchors.fill: parent
            anchors.margins: Theme.tight
            model: folder.entries
            clip: true
            activeFocusOnTab: true
            boundsBehavior: Flickable.StopAtBounds
            highlightMoveDuration: 0
            T.ScrollBar.vertical: ScrollMark {}
            Accessible.role: Accessible.List
            Accessible.name: qsTr("Folders and files")

            delegate: T.ItemDelegate {
                id: entry

                required property string name
                required property bool isFolder

                width: list.width - Theme.gap - Theme.tight
                height: Math.round(0.85 * Theme.control)
                text: name
                hoverEnabled: true
                Accessible.name: text
                Accessible.onPressAction: if (enabled) clicked()
                Keys.onReturnPressed: clicked()
                onClicked: {
                    if (isFolder)
                        folder.enter(name);
                    else if (field.text === name)
                        sheet.accept();
                    else
                        field.text = name;
                }
                contentItem: Words {
                    text: entry.isFolder ? entry.name + " ›" : entry.name
                    color: entry.isFolder ? Theme.blue : Theme.ink
                    verticalAlignment: Text.AlignVCenter
                    wrapMode: Text.NoWrap
                    elide: Text.ElideMiddle
                    Accessible.ignored: true
                }
                background: Rectangle {
                    color: entry.hovered || entry.activeFocus || field.text === entry.name ? Theme.paleGold : "transparent"
                }
            }
        }
    }
    Field {
        id: field

        Layout.fillWidth: true
        label: qsTr("File name")
        placeholderText: label
        text: sheet.suggestion
        onAccepted: sheet.accept()
        Component.onCompleted: {
            selectAll();
            forceActiveFocus();
        }
    }
    Segments {
        id: kind

        Layout.fillWidth: true
        visible: sheet.suggestion !== "" && sheet.endings.length > 1
        labels: sheet.endings.map(ending => ending.toUpperCase())
        onChosen: index => current = index
    }
}

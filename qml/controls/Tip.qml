import QtQuick
import QtQuick.Templates as T
import Alfonsine

T.ToolTip {
    id: tip

    x: (parent.width - width) / 2
    y: parent.height + Theme.tight
    implicitWidth: Math.min(Theme.sidePanel, Math.ceil(implicitContentWidth) + 2 * padding)
    implicitHeight: implicitContentHeight + 2 * padding
    margins: Theme.tight
    padding: Theme.tight + 2
    closePolicy: T.Popup.NoAutoClose
    contentItem: Note {
        text: tip.text
        color: Theme.light
    }
    background: Rectangle {
        color: Theme.ink
        radius: Theme.radius
    }
    // The tool tip's own delay would run on after its page had gone.
    Timer {
        interval: 450
        running: true
        onTriggered: tip.open()
    }
}

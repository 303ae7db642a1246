import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Alfonsine

// A dialog: a leaf of the book laid over the page.
T.Popup {
    id: sheet

    default property alias content: scroller.content
    property alias buttons: footer.data
    property string title
    property real breadth: 0.66 * Theme.column

    x: Math.round((Theme.window.width - width) / 2)
    y: Math.round((Theme.window.height - height) / 2)
    width: Math.min(breadth, Theme.window.width - 2 * Theme.margin)
    height: Math.min(Math.ceil(implicitContentHeight) + topPadding + bottomPadding, Theme.window.height - 2 * Theme.margin)
    padding: Theme.margin
    topPadding: Theme.margin + Theme.gap
    modal: true
    focus: true
    onClosed: destroy()
    Component.onCompleted: open()

    T.Overlay.modal: Rectangle {
        color: Theme.veil
    }
    background: Leaf {
        border.color: Theme.ink

        Picture {
            x: Theme.stroke
            y: Theme.stroke
            width: parent.width - 2 * x
            height: Theme.gap + 2
            name: "band"
        }
    }
    contentItem: ColumnLayout {
        spacing: Theme.gap
        Accessible.role: Accessible.Dialog
        Accessible.name: sheet.title

        RowLayout {
            Rubric {
                Layout.fillWidth: true
                Layout.leftMargin: Theme.tight
                text: sheet.title
                font.pixelSize: Theme.title
            }
            ToolButton {
                Layout.alignment: Qt.AlignTop
                text: qsTr("Close")
                tool: "close"
                onClicked: sheet.close()
            }
        }
        Scroller {
            id: scroller
            Layout.fillWidth: true
            Layout.fillHeight: true
            focus: true
        }
        Flow {
            id: footer
            Layout.fillWidth: true
            layoutDirection: Qt.RightToLeft
            spacing: Theme.gap
        }
    }
}

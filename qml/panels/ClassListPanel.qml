import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Alfonsine

// The names for a knockout or for sudden death, shown as they will be used.
ColumnLayout {
    id: panel

    readonly property ClassList list: Desk.form.classList

    spacing: Theme.tight

    Note {
        Layout.fillWidth: true
        text: qsTr("Type or paste the names, one to a line. They never leave this computer.")
    }
    Leaf {
        Layout.fillWidth: true
        implicitHeight: 4 * Theme.control
        color: Theme.light
        border.color: Theme.line

        Flickable {
            anchors.fill: parent
            anchors.margins: Theme.tight
            boundsBehavior: Flickable.StopAtBounds
            T.ScrollBar.vertical: ScrollMark {}
            T.TextArea.flickable: T.TextArea {
                id: names
                implicitWidth: contentWidth
                implicitHeight: contentHeight
                text: panel.list.typed
                textFormat: TextEdit.PlainText
                wrapMode: TextEdit.Wrap
                color: Theme.ink
                selectionColor: Theme.blue
                font.family: Application.font.family
                font.pixelSize: Theme.body
                Accessible.name: qsTr("Names")
                KeyNavigation.priority: KeyNavigation.BeforeItem
                KeyNavigation.tab: opener
                Keys.onBacktabPressed: nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
                onTextChanged: if (text !== panel.list.typed) panel.list.type(text)
            }
        }
        FocusRing {
            visible: names.activeFocus
        }
    }
    InkButton {
        id: opener
        text: qsTr("Open a class list…")
        onClicked: Shell.chooseFile(["csv", "tsv", "txt"], file => Desk.form.classList.open(file))
    }
    Segments {
        Layout.fillWidth: true
        labels: [qsTr("Singly"), qsTr("In pairs"), qsTr("In threes"), qsTr("In fours")]
        current: panel.list.teamSize - 1
        onChosen: index => panel.list.setTeamSize(index + 1)
    }
    Words {
        Layout.fillWidth: true
        text: panel.list.problem || qsTr("%1 will take part:").arg(panel.list.entrants.length)
        color: panel.list.problem ? Theme.rubric : Theme.green
    }
    Note {
        Layout.fillWidth: true
        text: Array.from(panel.list.entrants).slice(0, 100).join("  ·  ")
    }
}

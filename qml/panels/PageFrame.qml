import QtQuick
import QtQuick.Layouts
import Alfonsine

// A page with its title, the way back, its own tools and the menu.
FocusScope {
    id: page

    default property alias content: body.data
    property alias tools: tools.data
    property string title
    property string subtitle
    // What leaving would lose, if anything.
    property string atStake
    readonly property bool mayLeave: !Shell.kiosk || Shell.roams

    function leave() {
        if (atStake)
            Shell.ask(qsTr("Leave this page?"), atStake, qsTr("Leave it"), () => Desk.leave());
        else
            Desk.leave();
    }

    focus: true

    RowLayout {
        id: bar
        x: Theme.gap
        y: Theme.tight
        width: parent.width - 2 * x
        spacing: Theme.gap

        ToolButton {
            text: Desk.inKnockout && Desk.page === "Table" ? qsTr("Back to the knockout")
                : Desk.fromClassroom ? qsTr("Back to the classroom") : qsTr("Back to the library")
            tool: "back"
            visible: page.mayLeave
            onClicked: page.leave()
        }
        Rubric {
            Layout.fillWidth: true
            Layout.maximumWidth: Math.ceil(implicitWidth)
            Layout.preferredHeight: Theme.control
            verticalAlignment: Text.AlignVCenter
            text: page.title
            font.pixelSize: Theme.title
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
        }
        Words {
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            Layout.topMargin: Theme.tight
            text: page.subtitle
            color: Theme.softInk
            font.italic: true
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
        }
        RowLayout {
            id: tools
            spacing: Theme.tight
        }
        MenuButton {}
    }
    Picture {
        id: band
        anchors.top: bar.bottom
        anchors.topMargin: Theme.tight
        width: parent.width
        height: Theme.gap + 1
        name: "band"
    }
    Item {
        id: body
        anchors.top: band.bottom
        anchors.bottom: parent.bottom
        anchors.left: parent.left
        anchors.right: parent.right
        anchors.margins: Theme.tight
    }
    Shortcut {
        sequence: "Alt+Left"
        enabled: page.mayLeave
        onActivated: page.leave()
    }
}

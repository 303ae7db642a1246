import QtQuick
import QtQuick.Templates as T
import Alfonsine

T.MenuItem {
    id: entry

    property bool offered: true
    property string keys: ""

    enabled: offered
    implicitHeight: offered ? Math.max(Math.round(0.88 * Theme.control), implicitContentHeight) : 0
    leftPadding: Math.round(0.8 * Theme.control)
    rightPadding: Theme.gap + shortcut.implicitWidth
    hoverEnabled: true
    visible: offered
    Accessible.name: text
    Accessible.onPressAction: if (enabled) clicked()

    contentItem: Words {
        text: entry.text
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }
    background: Rectangle {
        color: entry.highlighted ? Theme.paleGold : "transparent"

        Picture {
            x: Theme.tight
            anchors.verticalCenter: parent.verticalCenter
            width: Math.round(0.45 * Theme.control)
            height: width
            visible: entry.checked
            name: "tools/tick"
        }
        Note {
            id: shortcut
            anchors.right: parent.right
            anchors.rightMargin: Theme.tight
            anchors.verticalCenter: parent.verticalCenter
            text: entry.subMenu ? "›" : entry.keys
            Accessible.ignored: true
        }
    }
}

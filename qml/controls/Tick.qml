import QtQuick
import QtQuick.Templates as T
import Alfonsine

T.CheckBox {
    id: tick

    function flip() {
        toggle();
        toggled();
    }

    implicitWidth: Math.ceil(implicitContentWidth) + leftPadding
    implicitHeight: Math.max(0.85 * Theme.control, implicitContentHeight)
    leftPadding: indicator.width + Theme.gap
    focusPolicy: Qt.TabFocus
    Accessible.name: text
    Accessible.onPressAction: flip()
    Accessible.onToggleAction: flip()

    indicator: Leaf {
        y: Math.round((tick.height - height) / 2)
        width: Math.round(0.62 * Theme.control)
        height: width
        color: tick.checked ? Theme.blue : Theme.light
        border.color: Theme.line

        Picture {
            anchors.fill: parent
            anchors.margins: Theme.tight
            visible: tick.checked
            name: "tools/tick/" + Theme.light
        }
        FocusRing {
            visible: tick.visualFocus
        }
    }
    contentItem: Words {
        text: tick.text
        verticalAlignment: Text.AlignVCenter
        Accessible.ignored: true
    }
}

import QtQuick
import QtQuick.Templates as T
import Alfonsine

T.Button {
    id: button

    property bool primary: false
    property string label: text
    readonly property color ink: primary || checked ? Theme.light : Theme.ink

    implicitWidth: Math.ceil(implicitContentWidth) + leftPadding + rightPadding
    implicitHeight: Math.max(Theme.control, Math.ceil(implicitContentHeight) + Theme.tight)
    horizontalPadding: Theme.gap + Theme.tight
    // A click leaves the focus where it was, so that the space bar stays with the main action.
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    opacity: enabled ? 1 : 0.42
    font.pixelSize: Theme.body
    font.weight: primary ? Font.DemiBold : Font.Medium
    Accessible.name: text
    Accessible.onPressAction: if (enabled) clicked()

    Keys.onPressed: event => {
        const enter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
        event.accepted = enter || (event.isAutoRepeat && event.key === Qt.Key_Space);
        if (enter && !event.isAutoRepeat)
            button.clicked();
    }
    Keys.onReleased: event => event.accepted = event.isAutoRepeat

    contentItem: Words {
        text: button.label
        font.pixelSize: button.font.pixelSize
        font.weight: button.font.weight
        color: button.ink
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.WordWrap
        Accessible.ignored: true
    }

    background: Rectangle {
        readonly property color paint: button.primary ? Theme.rubric : button.checked ? Theme.blue : Theme.leaf

        color: button.down ? Qt.darker(paint, 1.2) : button.hovered && button.enabled ? Qt.tint(paint, "#38f0c23b") : button.flat ? "transparent" : paint
        radius: Theme.radius
        border.width: button.flat ? 0 : Theme.stroke
        border.color: button.primary || button.checked ? Theme.ink : Theme.line

        Rectangle {
            anchors.fill: parent
            anchors.margins: Theme.stroke + 2
            visible: button.primary
            color: "transparent"
            radius: Theme.radius / 2
            border.color: Theme.gold
        }
        FocusRing {
            anchors.margins: 0
            visible: button.visualFocus
        }
    }
}

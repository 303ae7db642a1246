import QtQuick
import QtQuick.Layouts
import Alfonsine

// The seven-sided die, to be picked up and turned over.
ColumnLayout {
    DiceView {
        id: die

        Layout.fillWidth: true
        implicitHeight: Math.round(260 * Theme.unit)
        pips: [7]
        faces: 7
        activeFocusOnTab: true
        Accessible.role: Accessible.Graphic
        Accessible.name: qsTr("The seven-sided die. The arrow keys turn it.")
        Keys.onLeftPressed: turnOver(-15, 0)
        Keys.onRightPressed: turnOver(15, 0)
        Keys.onUpPressed: turnOver(0, -15)
        Keys.onDownPressed: turnOver(0, 15)
        Component.onCompleted: turnOver(20, -25)

        MouseArea {
            property point last

            anchors.fill: parent
            preventStealing: true
            cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
            onPressed: mouse => last = Qt.point(mouse.x, mouse.y)
            onPositionChanged: mouse => {
                die.turnOver(0.6 * (mouse.x - last.x), 0.6 * (mouse.y - last.y));
                last = Qt.point(mouse.x, mouse.y);
            }
        }
        FocusRing {
            visible: die.activeFocus
        }
    }
    Note {
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("Drag the die to turn it over. Its two five-cornered ends bear 7 and 6, and its five long faces 1 to 5 (folio 84r).")
    }
}

import QtQuick
import QtQuick.Templates as T
import Alfonsine

T.TextField {
    id: field

    required property string label

    implicitWidth: 5 * Theme.control
    implicitHeight: Theme.control
    leftPadding: Theme.gap
    rightPadding: Theme.gap
    verticalAlignment: TextInput.AlignVCenter
    autoScroll: activeFocus
    color: Theme.ink
    selectionColor: Theme.blue
    selectedTextColor: Theme.light
    font.family: Application.font.family
    font.pixelSize: Theme.body
    Accessible.name: label

    background: Leaf {
        color: Theme.light
        border.color: Theme.line

        Words {
            anchors.fill: parent
            anchors.leftMargin: field.leftPadding
            verticalAlignment: Text.AlignVCenter
            visible: !field.text && !field.preeditText
            text: field.placeholderText
            color: Theme.softInk
            font.italic: true
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
            Accessible.ignored: true
        }
        FocusRing {
            anchors.margins: 0
            visible: field.activeFocus
        }
    }
}

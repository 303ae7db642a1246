import QtQuick
import QtQuick.Templates as T
import Alfonsine

T.SpinBox {
    id: box

    required property string label
    // Bind this rather than the value, which typing and a change of range both overwrite.
    property int number: from

    implicitWidth: Math.round(3.4 * Theme.control)
    implicitHeight: Theme.control
    leftPadding: height
    rightPadding: height
    editable: true
    Accessible.name: label
    validator: IntValidator {
        bottom: 0
    }

    Binding on value {
        value: Math.max(box.from, Math.min(box.to, box.number))
    }

    contentItem: TextInput {
        text: box.displayText
        color: Theme.ink
        selectionColor: Theme.blue
        font.pixelSize: Theme.body
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: Text.AlignVCenter
        validator: box.validator
        inputMethodHints: Qt.ImhDigitsOnly
        maximumLength: 6
        Accessible.name: box.label
        // A number counts as soon as it is typed, since the next click may be the one that starts the game.
        onTextEdited: {
            const typed = Number(text);
            if (text && typed >= box.from) {
                box.value = Math.min(typed, box.to);
                box.valueModified();
            }
        }
    }
    down.indicator: Stepper {
        tool: "minus"
        enabled: box.value > box.from
    }
    up.indicator: Stepper {
        x: box.width - width
        tool: "plus"
        enabled: box.value < box.to
    }
    background: Leaf {
        color: Theme.light
        border.color: Theme.line

        FocusRing {
            visible: box.activeFocus
        }
    }

    component Stepper: Leaf {
        id: stepper

        property string tool

        width: Theme.control
        height: Theme.control
        border.color: Theme.line

        Picture {
            anchors.fill: parent
            anchors.margins: Math.round(0.28 * parent.height)
            name: "tools/" + stepper.tool
            opacity: enabled ? 1 : 0.3
        }
    }
}

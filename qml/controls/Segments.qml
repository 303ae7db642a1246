pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

// One of a few, side by side.
Flow {
    id: segments

    required property list<string> labels
    property int current: 0

    signal chosen(int index)

    spacing: Theme.tight

    Repeater {
        model: segments.labels
        delegate: InkButton {
            required property string modelData
            required property int index

            text: modelData
            visible: text !== ""
            width: Math.min(implicitWidth, segments.width)
            checked: index === segments.current
            Accessible.role: Accessible.RadioButton
            Accessible.checkable: true
            Accessible.checked: checked
            onClicked: segments.chosen(index)
        }
    }
}

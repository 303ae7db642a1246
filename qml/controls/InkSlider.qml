import QtQuick
import QtQuick.Templates as T
import Alfonsine

T.Slider {
    id: slider

    required property string label

    implicitWidth: 5 * Theme.control
    implicitHeight: Math.round(0.8 * Theme.control)
    Accessible.name: label

    background: Rectangle {
        y: Math.round((slider.height - height) / 2)
        height: Theme.tight + 1
        radius: height / 2
        color: Theme.line
    }
    handle: Picture {
        x: Math.round(slider.visualPosition * (slider.width - width))
        width: slider.height
        height: width
        name: "counter"

        FocusRing {
            radius: width / 2
            visible: slider.visualFocus
        }
    }
}

import QtQuick
import Alfonsine

InkButton {
    // What the button acts on, for a screen reader.
    required property string subject

    implicitHeight: Math.round(0.88 * Theme.control)
    horizontalPadding: Theme.tight + 1
    implicitWidth: Math.max(Math.ceil(implicitContentWidth) + 2 * horizontalPadding, Math.round(1.4 * Theme.control))
    font.pixelSize: Theme.small
    Accessible.name: text + ": " + subject
}

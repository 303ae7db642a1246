import QtQuick
import QtQuick.Layouts
import Alfonsine

// All text goes through here, so that nothing a user types is ever taken for markup.
Text {
    // The nested layouts of Qt 6.4 can miss a text that wraps while they are arranging it, so they are told again.
    function remindLayouts() {
        Layout.maximumHeight = 1e6 + lineCount;
    }

    textFormat: Text.PlainText
    color: Theme.ink
    font.pixelSize: Theme.body
    // Before a layout has given it room, it would wrap at every letter and stretch its row.
    wrapMode: width < font.pixelSize ? Text.NoWrap : Text.Wrap
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    Accessible.ignored: text === ""

    onLineCountChanged: Shell.later(remindLayouts)
}

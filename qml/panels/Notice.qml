import QtQuick
import Alfonsine

// A passing word at the foot of the window.
Leaf {
    id: notice

    anchors.horizontalCenter: parent.horizontalCenter
    anchors.bottom: parent.bottom
    anchors.bottomMargin: Theme.margin
    width: Math.min(words.implicitWidth + 2 * Theme.margin, 0.8 * parent.width)
    height: words.height + 2 * Theme.gap
    gilded: true
    visible: lifetime.running

    Words {
        id: words
        anchors.centerIn: parent
        width: notice.width - 2 * Theme.margin + 1
        Accessible.role: Accessible.AlertMessage
    }
    Timer {
        id: lifetime
        interval: 4000
    }
    Connections {
        target: Shell

        function onNoticed(text: string) {
            words.text = text;
            lifetime.restart();
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Alfonsine

// Choosing a line takes the game back to that moment.
ListView {
    id: list

    model: Desk.table.history
    clip: true
    cacheBuffer: 0
    reuseItems: true
    currentIndex: -1
    activeFocusOnTab: count > 0 || activeFocus
    boundsBehavior: Flickable.StopAtBounds
    highlightMoveDuration: 0
    T.ScrollBar.vertical: ScrollMark {}
    Accessible.role: Accessible.List
    Accessible.name: qsTr("History")
    onActiveFocusChanged: currentIndex = activeFocus ? 0 : -1
    onCountChanged: positionViewAtBeginning()

    delegate: T.ItemDelegate {
        id: line

        required property string words
        required property int cursor

        width: list.width - Theme.gap - Theme.tight
        height: told.height + 2 * Theme.tight
        hoverEnabled: true
        text: words
        Accessible.name: text
        Accessible.onPressAction: if (enabled) clicked()
        Keys.onReturnPressed: clicked()
        onClicked: Desk.table.goTo(cursor)

        Note {
            id: told

            x: Theme.tight
            y: Theme.tight
            width: line.width - 2 * x
            text: line.words
            Accessible.ignored: true
        }
        background: Rectangle {
            color: line.hovered || line.activeFocus ? Theme.paleGold : "transparent"

            Rectangle {
                anchors.bottom: parent.bottom
                width: parent.width
                height: 1
                color: Theme.hairline
            }
        }
    }
}

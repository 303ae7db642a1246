pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Alfonsine

T.ComboBox {
    id: box

    required property string label

    implicitWidth: 6 * Theme.control
    implicitHeight: Theme.control
    leftPadding: Theme.gap
    rightPadding: Math.round(0.8 * height)
    Accessible.name: label

    contentItem: Words {
        text: box.displayText
        verticalAlignment: Text.AlignVCenter
        wrapMode: Text.NoWrap
        elide: Text.ElideRight
        Accessible.ignored: true
    }
    indicator: Picture {
        x: box.width - width - Theme.gap
        y: Math.round((box.height - height) / 2)
        width: Math.round(0.45 * box.height)
        height: width
        name: "tools/down"
    }
    background: Leaf {
        border.color: Theme.line

        FocusRing {
            visible: box.visualFocus
        }
    }
    delegate: T.ItemDelegate {
        id: entry

        required property string modelData
        required property int index

        width: list.width
        height: Math.max(Theme.control, implicitContentHeight)
        horizontalPadding: Theme.gap
        text: modelData
        hoverEnabled: true
        Accessible.name: text
        Accessible.onPressAction: if (enabled) clicked()
        contentItem: Words {
            text: entry.text
            verticalAlignment: Text.AlignVCenter
            Accessible.ignored: true
        }
        background: Rectangle {
            color: box.highlightedIndex === entry.index ? Theme.paleGold : "transparent"
        }
    }
    popup: T.Popup {
        y: box.height
        width: Math.max(box.width, 7 * Theme.control)
        height: Math.min(list.contentHeight + 2 * padding, 0.7 * Theme.window.height)
        padding: Theme.tight
        margins: Theme.gap
        background: Leaf {
            border.color: Theme.ink
        }
        contentItem: ListView {
            id: list
            clip: true
            model: box.delegateModel
            currentIndex: box.highlightedIndex
            highlightMoveDuration: 0
            boundsBehavior: Flickable.StopAtBounds
            T.ScrollBar.vertical: ScrollMark {}
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Alfonsine

T.Menu {
    id: menu

    implicitWidth: Math.min(0.6 * Theme.window.width, 9 * Theme.control)
    implicitHeight: list.contentHeight + 2 * padding
    padding: Theme.tight
    margins: Theme.gap
    delegate: InkMenuItem {}
    contentItem: ListView {
        id: list
        model: menu.contentModel
        currentIndex: menu.currentIndex
        interactive: contentHeight > height + 1
        clip: true
        T.ScrollBar.vertical: ScrollMark {}
    }
    background: Leaf {
        border.color: Theme.ink
    }
}

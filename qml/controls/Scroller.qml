import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Alfonsine

// A column that scrolls when it must, by keys too, and keeps the focus in sight.
Flickable {
    id: scroller

    default property alias content: column.data
    property alias spacing: column.spacing
    property real inset: Theme.tight
    property real widest: Infinity
    // Whether the column is at least as tall as the view, so that its items can fill it.
    property bool fills: false
    readonly property Item focused: Window.activeFocusItem

    function scrollTo(y: real) {
        contentY = Math.round(Math.max(0, Math.min(y, contentHeight - height)));
    }

    function holds(item: Item): bool {
        return item !== null && (item === column || holds(item.parent));
    }

    implicitHeight: column.implicitHeight + 2 * inset
    contentHeight: column.height + 2 * inset
    clip: interactive
    interactive: contentHeight > height + 1
    pixelAligned: true
    boundsBehavior: Flickable.StopAtBounds
    T.ScrollBar.vertical: ScrollMark {
        visible: scroller.interactive
    }

    onFocusedChanged: {
        if (!holds(focused))
            return;
        const top = focused.mapToItem(contentItem, 0, 0).y;
        scrollTo(Math.min(top - Theme.margin, Math.max(contentY, top + focused.height + Theme.margin - height)));
    }
    Keys.onPressed: event => {
        const step = event.key === Qt.Key_PageDown ? 0.85 * height : event.key === Qt.Key_PageUp ? -0.85 * height
                   : event.key === Qt.Key_Down ? Theme.control : event.key === Qt.Key_Up ? -Theme.control : 0;
        event.accepted = step !== 0;
        scrollTo(contentY + step);
    }

    ColumnLayout {
        id: column

        // The scroll bar's room is always kept, as the column's height depends on its width.
        readonly property real room: scroller.width - scroller.inset - Math.max(scroller.inset, Theme.gap + Theme.tight)

        x: Math.round(scroller.inset + (room - width) / 2)
        y: scroller.inset
        width: Math.min(room, scroller.widest)
        height: Math.max(implicitHeight, scroller.fills ? scroller.height - 2 * scroller.inset : 0)
        spacing: Theme.gap
    }

    // Flickable's own wheel coasts, which is slow to read by.
    WheelHandler {
        parent: scroller
        enabled: scroller.interactive
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onWheel: event => scroller.scrollTo(scroller.contentY - (event.pixelDelta.y || event.angleDelta.y * Theme.unit))
    }
}

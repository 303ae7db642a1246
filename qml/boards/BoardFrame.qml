import QtQuick
import Alfonsine

// Fits a board to its room and, if asked, lets it be zoomed and panned. Children are placed by `unit`.
FocusScope {
    id: frame

    default property alias content: sheet.data
    required property size boardSize
    required property string picture
    property bool zoomable: false

    readonly property real fit: Math.max(0.01, Math.min(width / boardSize.width, height / boardSize.height))
    property real zoom: 1
    property point pan: Qt.point(0, 0)
    // While the zoom is changing, what was drawn is only scaled; it is drawn afresh once the zoom has settled.
    property real drawnZoom: 1
    property rect drawnPart: Qt.rect(0, 0, 1, 1)
    readonly property real unit: fit * drawnZoom
    readonly property bool ready: whole.ready

    function panTo(x: real, y: real) {
        const roomX = Math.max(0, (fit * zoom * boardSize.width - width) / 2);
        const roomY = Math.max(0, (fit * zoom * boardSize.height - height) / 2);
        pan = Qt.point(Math.max(-roomX, Math.min(roomX, x)), Math.max(-roomY, Math.min(roomY, y)));
        settling.restart();
    }

    function zoomBy(factor: real, about: point) {
        const change = Math.max(1, Math.min(6, zoom * factor)) / zoom;
        const x = about.x - width / 2;
        const y = about.y - height / 2;
        zoom *= change;
        panTo(x + (pan.x - x) * change, y + (pan.y - y) * change);
    }

    function zoomMiddle(factor: real) {
        zoomBy(factor, Qt.point(width / 2, height / 2));
    }

    // Pans, if need be, to bring a point of the board into view.
    function reveal(point: point) {
        const seen = sheet.mapToItem(frame, unit * point.x, unit * point.y);
        if (!contains(seen))
            panTo(pan.x + width / 2 - seen.x, pan.y + height / 2 - seen.y);
    }

    function settle() {
        drawnZoom = zoom;
        const seen = mapToItem(sheet, Qt.rect(0, 0, width, height));
        const left = Math.max(0, Math.floor(seen.left));
        const top = Math.max(0, Math.floor(seen.top));
        drawnPart = Qt.rect(left / sheet.width, top / sheet.height, (Math.min(sheet.width, Math.ceil(seen.right)) - left) / sheet.width,
                            (Math.min(sheet.height, Math.ceil(seen.bottom)) - top) / sheet.height);
    }

    clip: zoom > 1
    onFitChanged: if (zoomable) panTo(pan.x, pan.y)
    Keys.onPressed: event => {
        event.accepted = zoomable && ["+", "=", "-"].includes(event.text);
        if (event.accepted)
            zoomMiddle(event.text === "-" ? 0.75 : 1 / 0.75);
    }

    Timer {
        id: settling
        interval: 140
        onTriggered: frame.settle()
    }

    Item {
        id: sheet
        x: Math.round((frame.width - width) / 2 + frame.pan.x)
        y: Math.round((frame.height - height) / 2 + frame.pan.y)
        width: Math.round(frame.unit * frame.boardSize.width)
        height: Math.round(frame.unit * frame.boardSize.height)
        scale: frame.zoom / frame.drawnZoom

        Picture {
            id: whole
            width: Math.round(frame.fit * frame.boardSize.width)
            height: Math.round(frame.fit * frame.boardSize.height)
            transformOrigin: Item.TopLeft
            scale: frame.drawnZoom
            name: frame.picture
            visible: !detail.visible || !detail.ready || settling.running
        }
        Picture {
            id: detail
            x: Math.round(part.x * sheet.width)
            y: Math.round(part.y * sheet.height)
            width: Math.round(part.width * sheet.width)
            height: Math.round(part.height * sheet.height)
            part: frame.drawnPart
            name: frame.drawnZoom > 1 ? frame.picture : ""
            visible: frame.drawnZoom > 1
            opacity: ready && !settling.running ? 1 : 0
        }
    }

    WheelHandler {
        parent: frame
        enabled: frame.zoomable
        acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
        onWheel: event => frame.zoomBy(Math.pow(1.0014, event.angleDelta.y), Qt.point(event.x, event.y))
    }
    PinchHandler {
        property real last: 1

        parent: frame
        target: null
        enabled: frame.zoomable
        onActiveChanged: last = 1
        onActiveScaleChanged: if (active) {
            frame.zoomBy(activeScale / last, centroid.position);
            last = activeScale;
        }
    }
    DragHandler {
        property point start

        parent: frame
        target: null
        enabled: frame.zoom > 1
        onActiveChanged: start = frame.pan
        onActiveTranslationChanged: if (active) frame.panTo(start.x + activeTranslation.x, start.y + activeTranslation.y)
    }
}

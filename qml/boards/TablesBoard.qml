pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

// Every tables board, whatever its shape.
BoardFrame {
    id: board

    required property BoardView view
    property int cursor: 1
    property bool keyed: false
    property int lifted: 0
    property point hand

    // The pointer or the keyboard has come to a place, or to none.
    signal visited(point point, int place)

    function step(direction: int, marked: bool) {
        cursor = view.neighbour(keyed || !marked ? cursor : 0, direction, marked);
        keyed = true;
    }

    boardSize: view.size
    picture: view.picture
    activeFocusOnTab: true
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("The board. Left and right go through the marked places, up and down through all of them, Enter chooses, and a number plays that die.")

    Keys.onLeftPressed: step(-1, true)
    Keys.onRightPressed: step(1, true)
    Keys.onUpPressed: step(1, false)
    Keys.onDownPressed: step(-1, false)
    Keys.onEscapePressed: view.cancelled()
    Keys.onDeletePressed: view.removed(cursor)
    Keys.onPressed: event => {
        const die = event.key - Qt.Key_0;
        if (event.isAutoRepeat || !keyed)
            return;
        if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            view.picked(cursor);
        else if (die >= 1 && die <= 7)
            view.dieChosen(cursor, die);
    }

    Picture {
        anchors.fill: parent
        name: board.zoomable ? "" : board.view.routePicture
        visible: name !== ""
    }
    Repeater {
        model: board.view.men
        delegate: Man {
            frame: board
            view: board.view
            held: onTop && place !== 0 && place === board.lifted
            hand: board.hand
        }
    }
    Repeater {
        model: board.view.arrows
        delegate: Picture {
            required property point from
            required property point to
            required property bool advice

            x: board.unit * from.x
            y: board.unit * from.y - height / 2
            z: 40
            width: Math.round(board.unit * (Math.hypot(to.x - from.x, to.y - from.y) - 0.3 * board.view.manSize))
            height: Math.round(board.unit * board.view.manSize * (advice ? 0.5 : 0.26)) + 4
            transformOrigin: Item.Left
            rotation: Math.atan2(to.y - from.y, to.x - from.x) * 180 / Math.PI
            name: advice ? "arrow/advice" : "arrow/last"
        }
    }
    Repeater {
        model: board.view.places
        delegate: PlaceMark {
            unit: board.unit
            manSize: board.view.manSize
            showsFocus: board.keyed
            focus: place === board.cursor
            onPressed: board.view.picked(place)
            onFocusChanged: if (focus && board.zoomable) {
                board.reveal(middle);
                board.visited(middle, place);
            }
        }
    }
    MouseArea {
        id: pointer

        property int origin: 0
        property point start

        function onBoard(mouse: MouseEvent): point {
            return Qt.point(mouse.x / board.unit, mouse.y / board.unit);
        }

        anchors.fill: parent
        acceptedButtons: Qt.LeftButton | Qt.RightButton
        hoverEnabled: board.zoomable
        preventStealing: pressed && origin !== 0
        onPressed: mouse => {
            board.keyed = false;
            board.forceActiveFocus();
            start = onBoard(mouse);
            origin = board.view.placeAt(start);
        }
        onPositionChanged: mouse => {
            const here = onBoard(mouse);
            board.hand = here;
            board.visited(here, board.view.placeAt(here));
            if (pressed && !board.lifted && Math.hypot(here.x - start.x, here.y - start.y) > 0.3 * board.view.manSize) {
                board.view.lifted(origin);
                board.lifted = board.view.isChosen(origin) ? origin : 0;
            }
        }
        onReleased: mouse => {
            const place = board.view.placeAt(onBoard(mouse));
            if (mouse.button === Qt.RightButton)
                board.view.removed(place);
            else if (board.lifted || place !== origin)
                board.view.dropped(origin, place);
            else
                board.view.picked(place);
            board.lifted = 0;
        }
        onCanceled: board.lifted = 0
    }
}

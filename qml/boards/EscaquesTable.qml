pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

EscaquesBoard {
    id: board

    readonly property EscaquesScene scene: Desk.table.escaques

    heavens: scene.heavens
    focus: true

    Keys.onPressed: event => {
        if (scene.choosing && !event.isAutoRepeat && event.key >= Qt.Key_1 && event.key <= Qt.Key_7)
            Desk.table.flow.advance(event.key - Qt.Key_0);
    }

    Repeater {
        model: board.heavens.planets
        delegate: Carrier {
            unit: board.unit
            heavens: board.heavens
        }
    }
    Repeater {
        model: board.scene.outlook
        delegate: Badge {
            id: landing

            required property int spaces
            required property point place
            required property bool choosable

            x: Math.round(board.unit * place.x - width / 2)
            y: Math.round(board.unit * place.y - height / 2)
            z: 3
            size: Math.max(18, 27 * board.unit)
            text: spaces
            color: Theme.green
            visible: choosable && board.scene.choosing

            MouseArea {
                anchors.fill: parent
                onClicked: Desk.table.flow.advance(landing.spaces)
            }
        }
    }
}

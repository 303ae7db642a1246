pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

// The escaques board with planets that can be dragged and places that explain themselves.
EscaquesBoard {
    id: board

    required property Orrery orrery
    required property Guidebook guide

    signal handled

    heavens: orrery.heavens
    zoomable: true

    MouseArea {
        anchors.fill: parent
        hoverEnabled: true
        onPositionChanged: mouse => board.guide.lookAt(Qt.point(mouse.x / board.unit, mouse.y / board.unit))
        onClicked: mouse => {
            board.guide.lookAt(Qt.point(mouse.x / board.unit, mouse.y / board.unit));
            board.orrery.choose(-1);
        }
    }
    Repeater {
        model: board.heavens.planets
        delegate: Carrier {
            id: carrier

            function step(spaces: int) {
                board.handled();
                board.orrery.nudge(index, spaces);
                board.reveal(middle);
            }

            unit: board.unit
            heavens: board.heavens
            activeFocusOnTab: true
            Accessible.role: Accessible.Button
            Accessible.description: qsTr("The arrow keys move it, and Enter shows what each sign would bring it.")
            Accessible.onPressAction: board.orrery.choose(chosen ? -1 : index)
            Keys.onLeftPressed: step(1)
            Keys.onRightPressed: step(-1)
            Keys.onReturnPressed: board.orrery.choose(chosen ? -1 : index)
            onActiveFocusChanged: if (activeFocus) {
                board.guide.lookAtPlanet(index);
                board.reveal(middle);
            }

            MouseArea {
                property bool dragged: false

                anchors.fill: parent
                hoverEnabled: true
                preventStealing: true
                cursorShape: pressed ? Qt.ClosedHandCursor : Qt.OpenHandCursor
                onEntered: board.guide.lookAtPlanet(carrier.index)
                onPressed: {
                    dragged = false;
                    board.guide.lookAtPlanet(carrier.index);
                }
                onPositionChanged: mouse => {
                    if (!pressed)
                        return;
                    const to = mapToItem(carrier.parent, mouse.x, mouse.y);
                    dragged = true;
                    board.handled();
                    board.orrery.drag(carrier.index, Qt.point(to.x / board.unit, to.y / board.unit));
                }
                onReleased: dragged ? board.orrery.nudge(carrier.index, 0) : board.orrery.choose(carrier.chosen ? -1 : carrier.index)
            }
            FocusRing {
                visible: carrier.activeFocus
            }
        }
    }
    Repeater {
        model: board.orrery.tints
        delegate: Badge {
            required property point place
            required property int gain
            required property string gainText

            x: Math.round(board.unit * place.x - width / 2)
            y: Math.round(board.unit * place.y - height / 2)
            size: Math.max(20, 36 * board.unit)
            text: gainText
            color: gain === 0 ? Theme.light : Theme.colourOfGain(gain)
            border.color: Theme.light
        }
    }
    Repeater {
        model: board.guide.landmarks
        delegate: Item {
            id: landmark

            required property string name
            required property point place

            x: Math.round(board.unit * place.x - width / 2)
            y: Math.round(board.unit * place.y - height / 2)
            width: Math.round(40 * board.unit)
            height: width
            activeFocusOnTab: true
            Accessible.role: Accessible.Graphic
            Accessible.name: name
            Accessible.description: activeFocus ? board.guide.book : ""
            onActiveFocusChanged: if (activeFocus) {
                board.guide.lookAt(place);
                board.reveal(place);
            }

            FocusRing {
                visible: landmark.activeFocus
            }
        }
    }
}

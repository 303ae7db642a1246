pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

// The board of the game at the table, whichever it is.
FocusScope {
    id: stage

    readonly property Table table: Desk.table
    property bool showsOdds: Preferences.showOdds

    Loader {
        anchors.fill: parent
        focus: true
        active: stage.table.board !== "dice"
        source: stage.table.board === "tables" ? "TablesTable.qml" : "EscaquesTable.qml"
    }
    OnDemand {
        anchors.fill: parent
        active: stage.table.board === "dice"
        sourceComponent: DiceBoard {
            showsOdds: stage.showsOdds
        }
    }
    OnDemand {
        anchors.centerIn: parent
        active: stage.table.seats.drawnPlanet !== ""
        sourceComponent: Leaf {
            implicitWidth: Math.round(0.44 * Math.min(stage.width, stage.height))
            implicitHeight: portrait.height + caption.height + 3 * Theme.gap
            gilded: true

            Picture {
                id: portrait
                x: Theme.gap
                y: Theme.gap
                width: parent.width - 2 * x
                height: Math.round(1.2 * width)
                name: stage.table.seats.drawnPlanet ? "portrait/" + stage.table.seats.drawnPlanet : ""
            }
            Rubric {
                id: caption
                anchors.top: portrait.bottom
                anchors.topMargin: Theme.gap
                width: parent.width
                horizontalAlignment: Text.AlignHCenter
                text: stage.table.seats.drawnBy
                color: Theme.ink
            }
        }
    }
    // A click skips an animation, and does nothing else.
    MouseArea {
        anchors.fill: parent
        enabled: stage.table.flow.busy || pressed
        onPressed: stage.table.flow.skip()
    }
}

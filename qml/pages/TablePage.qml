pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

PageFrame {
    id: page

    readonly property Table table: Desk.table
    readonly property bool many: table.seats.rows.count > 2
    readonly property bool over: table.flow.over
    property bool resultSeen: false

    function greetResult() {
        resultSeen = resultSeen && table.review.open;
        if (over && !table.review.open)
            table.review.start();
    }

    title: table.name
    subtitle: table.subtitle
    onOverChanged: {
        resultSeen = resultSeen || !over;
        Shell.later(greetResult);
    }
    Component.onCompleted: greetResult()

    tools: [
        InkButton {
            text: qsTr("Pick up the die")
            flat: true
            visible: page.table.tray.faces === 7 && Theme.textScale < 1.4
            onClicked: Shell.open("DieSheet", {})
        },
        ToolButton {
            text: qsTr("Undo")
            tool: "undo"
            enabled: page.table.canUndo
            onClicked: page.table.undo()
        },
        ToolButton {
            text: qsTr("Redo")
            tool: "redo"
            enabled: page.table.canRedo
            onClicked: page.table.redo()
        },
        InkButton {
            id: rules
            text: qsTr("Rules")
            onClicked: Shell.read(page.table.game, Array.from(page.table.options))
        }
    ]

    TableKeys {
        anchors.fill: parent

        RowLayout {
            anchors.fill: parent
            spacing: Theme.tight

            OnDemand {
                Layout.fillHeight: true
                Layout.margins: Theme.tight
                Layout.preferredWidth: Preferences.showSeats ? Theme.seatPanel : Math.round(0.6 * Theme.seatPanel)
                z: 1
                active: page.many
                visible: active
                sourceComponent: SeatList {
                    compact: !Preferences.showSeats
                }
            }
            Stage {
                id: stage
                Layout.fillWidth: true
                Layout.fillHeight: true
                focus: true

                OnDemand {
                    anchors.centerIn: parent
                    width: Math.min(0.68 * Theme.column, stage.width)
                    height: Math.min(implicitHeight, stage.height)
                    active: page.over && !page.resultSeen
                    sourceComponent: ResultPanel {
                        onDismissed: page.resultSeen = true
                    }
                }
            }
            Scroller {
                Layout.fillHeight: true
                Layout.preferredWidth: Theme.sidePanel
                fills: true
                spacing: Theme.tight

                OnDemand {
                    Layout.fillWidth: true
                    Layout.preferredHeight: 2 * Math.round(1.45 * Theme.control) + Theme.tight
                    z: 1
                    active: !page.many
                    visible: active
                    sourceComponent: SeatList {}
                }
                OddsBar {
                    label: qsTr("This hand")
                    odds: Preferences.showOdds && page.table.board === "dice" && !page.over ? page.table.dice.handOdds : []
                }
                OddsBar {
                    label: qsTr("The match")
                    odds: Preferences.showOdds && page.table.board === "dice" && !page.over ? page.table.dice.matchOdds : []
                }
                TurnPanel {}
                AutosaveWarning {}
                OnDemand {
                    Layout.fillWidth: true
                    active: page.table.review.open && (page.resultSeen || !page.over)
                    visible: active
                    sourceComponent: ReviewPanel {}
                }
                News {
                    Layout.fillWidth: true
                }
                OnDemand {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: active ? Theme.control : 0
                    active: Preferences.showHistory
                    sourceComponent: HistoryList {}
                }
            }
        }
    }

    Connections {
        target: page.table

        function onUndoQuestioned(question: string) {
            Shell.ask(qsTr("Undo another player’s throw?"), question, qsTr("Undo it"), () => Desk.table.confirmUndo());
        }
    }
    Shortcut {
        sequence: "Ctrl+Z"
        onActivated: page.table.undo()
    }
    Shortcut {
        sequences: ["Ctrl+Shift+Z", "Ctrl+Y"]
        onActivated: page.table.redo()
    }
    Shortcut {
        sequence: "F1"
        onActivated: rules.clicked()
    }
    Shortcut {
        sequence: "H"
        onActivated: page.table.tutor.hint()
    }
    Shortcut {
        sequence: "F"
        onActivated: Preferences.flipped = !Preferences.flipped
    }
    Shortcut {
        sequence: "R"
        onActivated: Preferences.showRoute = !Preferences.showRoute
    }
    Shortcut {
        sequence: "O"
        onActivated: Preferences.showOdds = !Preferences.showOdds
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

PageFrame {
    id: page

    readonly property bool atTable: lectern.stage === "table"
    readonly property bool last: lectern.step + 1 === lectern.steps
    property bool countsHands: false

    title: lectern.title
    subtitle: qsTr("Step %1 of %2").arg(lectern.step + 1).arg(lectern.steps)
    tools: [
        ToolButton {
            text: qsTr("Undo")
            tool: "undo"
            visible: lectern.acting && Desk.table.canUndo
            onClicked: Desk.table.undo()
        },
        InkButton {
            text: qsTr("Show of hands")
            visible: lectern.choices.count > 0
            checked: page.countsHands
            onClicked: page.countsHands = !page.countsHands
        }
    ]

    Lectern {
        id: lectern
        Component.onCompleted: open(Desk.subject, Desk.table)
    }
    TableKeys {
        anchors.fill: parent
        listening: lectern.acting

        RowLayout {
            anchors.fill: parent
            anchors.margins: Theme.tight
            spacing: Theme.gap

            LessonStage {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 1
                Layout.preferredHeight: 1
                lectern: lectern
                focus: true
            }
            ColumnLayout {
                Layout.fillWidth: false
                Layout.preferredWidth: Math.round(Math.min(0.46 * page.width, 1.25 * Theme.sidePanel))

                Scroller {
                    Layout.fillWidth: true
                    Layout.fillHeight: true

                    Rubric {
                        Layout.fillWidth: true
                        visible: text !== ""
                        text: lectern.heading
                    }
                    Words {
                        Layout.fillWidth: true
                        text: lectern.words
                        font.pixelSize: Math.round(1.05 * Theme.body)
                    }
                    Repeater {
                        model: lectern.choices
                        delegate: GridLayout {
                            id: choice

                            required property string words
                            required property string reply
                            required property bool correct
                            required property int hands
                            required property int index

                            columns: 2
                            rowSpacing: 0

                            InkButton {
                                Layout.fillWidth: true
                                Layout.columnSpan: page.countsHands ? 1 : 2
                                text: choice.words
                                checked: choice.reply !== ""
                                onClicked: lectern.pick(choice.index)
                            }
                            NumberField {
                                visible: page.countsHands
                                label: qsTr("Hands for: %1").arg(choice.words)
                                to: 999
                                number: choice.hands
                                onValueModified: lectern.countHands(choice.index, value)
                            }
                            Words {
                                Layout.fillWidth: true
                                Layout.columnSpan: 2
                                visible: text !== ""
                                text: choice.reply
                                color: choice.correct ? Theme.green : Theme.ink
                                Accessible.role: Accessible.AlertMessage
                            }
                        }
                    }
                    Words {
                        objectName: "outcome"
                        Layout.fillWidth: true
                        visible: text !== ""
                        text: lectern.outcome
                        color: Theme.green
                        font.weight: Font.Medium
                        Accessible.role: Accessible.AlertMessage
                    }
                    OnDemand {
                        Layout.fillWidth: true
                        active: page.atTable
                        visible: active
                        sourceComponent: ColumnLayout {
                            TurnPanel {
                                showsOdds: lectern.oddsShown
                                offersHelp: false
                                acting: lectern.acting
                            }
                            OddsBar {
                                label: qsTr("This hand")
                                odds: lectern.oddsShown && Desk.table.board === "dice" ? Desk.table.dice.handOdds : []
                            }
                            Note {
                                Layout.fillWidth: true
                                text: Desk.table.history.news
                            }
                            Flow {
                                Layout.fillWidth: true
                                spacing: Theme.gap

                                Repeater {
                                    model: Desk.table.seats.rows
                                    delegate: RowLayout {
                                        id: seat

                                        required property string name
                                        required property string picture
                                        required property int counters

                                        Picture {
                                            implicitWidth: Theme.control
                                            implicitHeight: Theme.control
                                            name: seat.picture
                                        }
                                        Note {
                                            visible: Desk.table.board !== "escaques"
                                            text: seat.name
                                        }
                                        Purse {
                                            visible: Desk.table.seats.hasPurses
                                            counters: seat.counters
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
                RowLayout {
                    spacing: Theme.tight

                    InkButton {
                        text: qsTr("Back")
                        enabled: lectern.step > 0
                        onClicked: lectern.goTo(lectern.step - 1)
                    }
                    InkButton {
                        text: qsTr("Reveal")
                        enabled: lectern.stage !== "picture" || lectern.choices.count > 0
                        onClicked: lectern.reveal()
                    }
                    InkButton {
                        id: next
                        objectName: "next"
                        Layout.fillWidth: true
                        text: !page.last ? qsTr("Next") : Shell.kiosk ? qsTr("Start again") : lectern.game ? qsTr("Now play it") : qsTr("Finish")
                        primary: !lectern.acting
                        onClicked: {
                            if (!page.last || Shell.kiosk)
                                lectern.goTo((lectern.step + 1) % lectern.steps);
                            else if (lectern.game)
                                Desk.play(lectern.game);
                            else
                                Desk.go("Classroom", "");
                        }
                    }
                }
            }
        }
    }
    Connections {
        target: Desk.table

        function onUndoQuestioned() {
            Desk.table.confirmUndo();
        }
    }
    // The keys that a presenter's clicker sends.
    Shortcut {
        sequence: "PgDown"
        onActivated: if (!page.last) next.clicked()
    }
    Shortcut {
        sequence: "PgUp"
        onActivated: lectern.goTo(lectern.step - 1)
    }
}

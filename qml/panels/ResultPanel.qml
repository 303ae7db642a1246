pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// The end of a game: who won and how, the standings, and what next.
Leaf {
    id: panel

    readonly property Table table: Desk.table

    signal dismissed

    implicitHeight: column.implicitHeight + buttons.height + 3 * Theme.gap + Theme.margin
    border.color: Theme.ink
    Accessible.role: Accessible.Dialog
    Accessible.name: table.flow.prompt

    NumberAnimation on opacity {
        from: 0
        to: 1
        duration: Theme.moves && Preferences.speed < 3 ? 250 : 0
    }

    MouseArea {
        anchors.fill: parent
    }
    Picture {
        x: Theme.stroke
        y: Theme.stroke
        width: parent.width - 2 * x
        height: Theme.gap + 2
        name: "band"
    }
    Scroller {
        id: column
        anchors.fill: parent
        anchors.margins: Theme.margin
        anchors.bottomMargin: buttons.height + 2 * Theme.gap + Theme.tight
        spacing: Theme.tight

        RowLayout {
            spacing: Theme.margin

            Picture {
                implicitWidth: Math.round(130 * Theme.unit)
                implicitHeight: implicitWidth
                name: "ornament/wreath"

                Picture {
                    anchors.centerIn: parent
                    width: Math.round(0.5 * parent.width)
                    height: width
                    name: panel.table.seats.winnersPicture
                }
            }
            ColumnLayout {
                spacing: 0

                Rubric {
                    Layout.fillWidth: true
                    text: panel.table.flow.prompt
                    font.pixelSize: Theme.title
                }
                Words {
                    Layout.fillWidth: true
                    text: panel.table.ending || panel.table.history.news
                }
                Words {
                    Layout.fillWidth: true
                    visible: text !== "" && !Desk.inKnockout
                    text: Desk.evening.runningScore
                    color: Theme.blue
                }
            }
        }
        Repeater {
            model: panel.table.seats.hasPurses ? panel.table.seats.standings : null
            delegate: RowLayout {
                id: row

                required property string name
                required property string detail
                required property string picture
                required property int counters
                required property bool winner

                Picture {
                    implicitWidth: Math.round(0.8 * Theme.control)
                    implicitHeight: implicitWidth
                    name: row.picture
                }
                Words {
                    Layout.maximumWidth: 0.5 * panel.width
                    text: row.name
                    font.weight: row.winner ? Font.Bold : Font.Normal
                }
                Note {
                    Layout.fillWidth: true
                    text: row.detail
                }
                Purse {
                    Layout.fillWidth: false
                    counters: row.counters
                }
            }
        }
        ChanceGraph {
            Layout.fillWidth: true
            visible: panel.table.review.open
        }
        Note {
            Layout.fillWidth: true
            visible: panel.table.review.open
            text: panel.table.review.caption + " " + panel.table.review.summary
        }
    }
    Flow {
        id: buttons
        anchors.left: parent.left
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: Theme.gap + Theme.tight
        layoutDirection: Qt.RightToLeft
        spacing: Theme.gap

        InkButton {
            text: Desk.inKnockout ? qsTr("Back to the knockout") : qsTr("Play again")
            primary: true
            onClicked: Desk.inKnockout ? Desk.leave() : Desk.rematch()
        }
        InkButton {
            text: qsTr("Review")
            onClicked: panel.dismissed()
        }
        InkButton {
            text: qsTr("Export the standings…")
            visible: !Shell.kiosk && !Desk.inKnockout && panel.table.seats.rows.count > 2
            onClicked: Shell.exportStandings()
        }
        InkButton {
            text: qsTr("Library")
            visible: !Shell.kiosk && !Desk.inKnockout
            onClicked: Desk.leave()
        }
    }
}

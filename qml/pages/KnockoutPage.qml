pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

PageFrame {
    id: page

    readonly property Bracket bracket: Desk.bracket
    property bool showsTree: false

    title: bracket.name
    subtitle: bracket.roundName
    tools: [
        InkButton {
            text: qsTr("This round")
            checked: !page.showsTree
            onClicked: page.showsTree = false
        },
        InkButton {
            text: qsTr("The bracket")
            checked: page.showsTree
            onClicked: page.showsTree = true
        }
    ]

    Keys.onSpacePressed: event => {
        if (!event.isAutoRepeat && main.visible)
            main.clicked();
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.gap

        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.fillWidth: false
            visible: page.bracket.champion !== ""
            spacing: Theme.margin

            Picture {
                implicitWidth: Math.round(130 * Theme.unit)
                implicitHeight: implicitWidth
                name: "ornament/wreath"
            }
            Rubric {
                Layout.maximumWidth: 0.7 * page.width
                text: qsTr("%1 wins the knockout.").arg(page.bracket.champion)
                font.pixelSize: Theme.title
                Accessible.role: Accessible.AlertMessage
            }
        }
        OnDemand {
            Layout.fillWidth: true
            Layout.fillHeight: true
            sourceComponent: page.showsTree ? tree : round
        }
        AutosaveWarning {}
        Flow {
            Layout.fillWidth: true
            layoutDirection: Qt.RightToLeft
            spacing: Theme.gap

            InkButton {
                id: main
                objectName: "main"
                visible: page.bracket.champion === "" && (page.bracket.roundOver || page.bracket.throwable)
                text: page.bracket.roundOver ? qsTr("Next round") : qsTr("Throw for every pair")
                primary: true
                onClicked: page.bracket.roundOver ? page.bracket.nextRound() : page.bracket.throwOnce()
            }
            InkButton {
                visible: page.bracket.champion === "" && !page.bracket.roundOver
                enabled: !page.bracket.working
                text: page.bracket.throwable ? qsTr("Throw to the end of the round") : qsTr("Let the computer play the round")
                onClicked: page.bracket.playRound()
            }
            InkButton {
                text: qsTr("Export the standings…")
                onClicked: Shell.exportStandings()
            }
            Note {
                height: Theme.control
                verticalAlignment: Text.AlignVCenter
                text: qsTr("Press a pair to play it at the table, or to enter its result.")
            }
        }
    }
    Component {
        id: tree

        BracketTree {}
    }
    Component {
        id: round

        NameGrid {
            id: grid
            count: page.bracket.pairs.count
            aspect: 2.4

            Repeater {
                model: page.bracket.pairs
                delegate: BoutCard {
                    width: grid.cell.width
                    height: grid.cell.height
                }
            }
        }
    }
}

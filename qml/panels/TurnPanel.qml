pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// Whose turn it is, the dice, and whatever that player can do.
ColumnLayout {
    id: panel

    readonly property Table table: Desk.table
    readonly property TurnFlow flow: table.flow
    property bool showsOdds: Preferences.showOdds
    property bool offersHelp: true
    // If not, only the dice are shown.
    property bool acting: true

    spacing: Theme.tight

    Words {
        objectName: "prompt"
        Layout.fillWidth: true
        Layout.minimumHeight: Math.round(2.2 * font.pixelSize)
        verticalAlignment: Text.AlignVCenter
        visible: panel.acting
        text: panel.flow.prompt
        color: Theme.blue
        font.pixelSize: Math.round(1.1 * Theme.body)
        font.weight: Font.DemiBold
    }
    OnDemand {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.round(Math.min(0.44 * Theme.sidePanel, 0.17 * Theme.window.height))
        active: panel.table.board !== "dice"
        visible: active
        sourceComponent: DiceTable {}
    }
    Item {
        Layout.fillWidth: true
        implicitHeight: actions.implicitHeight
        visible: panel.acting && !panel.flow.over

        ColumnLayout {
            id: actions
            width: parent.width
            spacing: Theme.tight

            InkButton {
                objectName: "main"
                Layout.fillWidth: true
                Layout.minimumHeight: Math.round(1.3 * Theme.control)
                visible: text !== ""
                text: panel.flow.mainLabel
                primary: true
                enabled: panel.flow.mainEnabled && Desk.table.tutor.warning === ""
                font.pixelSize: Theme.large
                onClicked: {
                    if (!visualFocus)
                        Shell.doubleClick.restart();
                    panel.flow.main();
                }
            }
            OnDemand {
                Layout.fillWidth: true
                active: panel.flow.diceToType > 0
                visible: active
                sourceComponent: DiceEntry {}
            }
            OnDemand {
                Layout.fillWidth: true
                active: panel.table.board === "dice" && (panel.table.dice.greatestRaise > 0 || panel.table.dice.answering)
                visible: active
                sourceComponent: RaisePanel {}
            }
            OnDemand {
                Layout.fillWidth: true
                active: panel.table.board === "escaques" && panel.table.escaques.outlook.count > 0 && (panel.showsOdds || panel.table.escaques.choosing)
                visible: active
                sourceComponent: Outlook {
                    showsOdds: panel.showsOdds
                }
            }
            RowLayout {
                visible: panel.offersHelp && (panel.flow.nextUp !== "" || panel.flow.asideLabel !== "" || panel.table.tutor.canHint)
                Layout.minimumHeight: Theme.control

                Note {
                    Layout.fillWidth: true
                    visible: !aside.visible
                    text: panel.flow.nextUp
                }
                InkButton {
                    id: aside
                    Layout.fillWidth: true
                    visible: text !== ""
                    text: panel.flow.asideLabel
                    onClicked: panel.flow.aside()
                }
                InkButton {
                    visible: panel.table.tutor.canHint
                    text: qsTr("Hint")
                    onClicked: panel.table.tutor.hint()
                }
            }
        }
        // A click during an animation only skips it, and the second half of a double click does nothing.
        MouseArea {
            anchors.fill: parent
            enabled: panel.flow.busy || Shell.doubleClick.running || pressed
            onPressed: if (panel.flow.busy) {
                Shell.doubleClick.restart();
                panel.flow.skip();
            }
        }
    }
    Words {
        objectName: "complaint"
        Layout.fillWidth: true
        visible: text !== ""
        text: panel.flow.complaint
        color: Theme.rubric
        font.weight: Font.DemiBold
        Accessible.role: Accessible.AlertMessage
    }
    Hints {
        Layout.fillWidth: true
    }
}

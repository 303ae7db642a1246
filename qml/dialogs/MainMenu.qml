import QtQuick
import Alfonsine

InkMenu {
    id: menu

    readonly property bool atTable: Desk.page === "Table"

    y: parent.height
    x: parent.width - width
    onClosed: destroy()
    Component.onCompleted: open()

    InkMenuItem {
        text: qsTr("Open a saved game…")
        keys: "Ctrl+O"
        onTriggered: Shell.openGame()
    }
    InkMenuItem {
        text: qsTr("Recent files…")
        offered: Desk.recentFiles.length > 0
        onTriggered: Shell.open("RecentSheet", {})
    }
    InkMenuItem {
        text: qsTr("Save")
        keys: "Ctrl+S"
        offered: Desk.hasDocument
        onTriggered: Shell.saveGame(false)
    }
    InkMenuItem {
        text: qsTr("Save as…")
        offered: Desk.hasDocument
        onTriggered: Shell.saveGame(true)
    }
    InkMenuItem {
        text: Desk.table.board === "dice" ? qsTr("Finish after this hand") : qsTr("Finish after this round")
        offered: menu.atTable && Desk.table.canFinishEarly
        onTriggered: Desk.table.flow.finishAfterRound()
    }
    InkMenuItem {
        text: qsTr("Review the game")
        offered: menu.atTable && (Desk.table.canUndo || Desk.table.canRedo)
        onTriggered: Desk.table.review.start()
    }
    InkMenuItem {
        text: qsTr("Copy the position")
        offered: menu.atTable && Desk.table.tables.positionText !== ""
        onTriggered: {
            Desk.copy(Desk.table.tables.positionText);
            Shell.noticed(qsTr("The position has been copied as text."));
        }
    }
    InkMenuItem {
        text: qsTr("Paste or set up a position…")
        offered: menu.atTable && Desk.table.tables.positionText !== ""
        onTriggered: Desk.setUpPosition(Desk.table.game)
    }
    InkMenuItem {
        text: qsTr("Are these dice fair?")
        offered: menu.atTable
        onTriggered: Shell.open("FairDiceSheet", {})
    }
    InkMenuItem {
        text: qsTr("The evening’s standings")
        offered: Desk.evening.standings.count > 0
        onTriggered: Shell.open("EveningSheet", {})
    }
    InkMenuItem {
        text: qsTr("Preferences…")
        onTriggered: Shell.open("PreferencesSheet", {})
    }
    InkMenuItem {
        text: qsTr("Projector mode")
        keys: "F11"
        checked: Theme.projector
        onTriggered: Theme.projector = !Theme.projector
    }
    InkMenuItem {
        text: qsTr("Kiosk mode…")
        offered: Array.of("Table", "Lesson", "Explorer", "Laboratory").includes(Desk.page) && !Desk.inKnockout
        onTriggered: Shell.ask(qsTr("Kiosk mode"),
                               qsTr("Visitors will be kept here, with no menu and no files, and it will start afresh after three idle minutes. Press Ctrl+Shift+K to leave."),
                               qsTr("Start"), () => Shell.kiosk = true)
    }
    InkMenuItem {
        text: qsTr("Glossary")
        onTriggered: Shell.read("glossary", [])
    }
    InkMenuItem {
        text: qsTr("Sources")
        onTriggered: Shell.read("sources", [])
    }
}

import QtQuick
import Alfonsine

// Opens, saves and exports the game in hand, whoever asks.
Item {
    Connections {
        target: Shell

        function onOpenGame() {
            Shell.chooseFile(["alfonsine", "json"], file => Desk.open(file));
        }
        function onSaveGame(afresh: bool) {
            if (!afresh && String(Desk.file))
                Desk.saveAs(Desk.file);
            else
                Shell.chooseNewFile(Desk.inKnockout ? Desk.bracket.game : Desk.table.game, ["alfonsine"], file => Desk.saveAs(file));
        }
        function onExportStandings() {
            Shell.chooseNewFile(qsTr("standings"), ["csv"], file => Desk.exportStandings(file));
        }
    }
    Shortcut {
        sequence: "Ctrl+O"
        enabled: !Shell.kiosk
        onActivated: Shell.openGame()
    }
    Shortcut {
        sequence: "Ctrl+S"
        enabled: !Shell.kiosk && Desk.hasDocument
        onActivated: Shell.saveGame(false)
    }
}

import QtQuick
import Alfonsine

TablesBoard {
    view: Desk.table.tables.board
    focus: true

    Connections {
        target: Desk.table.tables

        function onWaysOffered() {
            Shell.open("WaysSheet", {});
        }
    }
}

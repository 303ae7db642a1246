import QtQuick
import Alfonsine

TablesBoard {
    view: Desk.table.tables.board

    Connections {
        target: Desk.table.tables

        function onWaysOffered() {
            Shell.open("WaysSheet", {});
        }
    }
}

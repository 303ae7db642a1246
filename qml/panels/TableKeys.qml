import QtQuick
import Alfonsine

// The keys that work wherever the focus is at a table.
Item {
    property bool listening: true

    Keys.onPressed: event => {
        const flow = Desk.table.flow;
        if (event.isAutoRepeat || !listening)
            return;
        if (event.key === Qt.Key_Space)
            flow.main();
        else if (flow.diceToType > 0 && event.key >= Qt.Key_1 && event.key <= Qt.Key_9)
            flow.enterDie(event.key - Qt.Key_0);
        else if (event.key === Qt.Key_Backspace && flow.diceToType > 0)
            flow.rubOutDie();
        else if (event.key === Qt.Key_Backspace)
            Desk.table.undo();
    }
}

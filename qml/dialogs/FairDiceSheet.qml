import QtQuick
import QtQuick.Layouts
import Alfonsine

// The faces thrown in the game at the table, against what fair dice would give.
Sheet {
    title: qsTr("Are these dice fair?")
    breadth: Theme.column

    TrialView {
        Layout.preferredHeight: Math.round(0.6 * Theme.window.height)
        trial: Trial {
            Component.onCompleted: watch(Desk.table)
        }
    }
}

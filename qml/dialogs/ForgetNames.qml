import QtQuick
import Alfonsine

Question {
    title: qsTr("Clear all names")
    words: qsTr("Every name that the program remembers will be cleared: the company, the class list, the standings, the list of recent files and the names in unfinished games. Files that you saved yourself are not touched.")
    yes: qsTr("Clear them")
    act: () => Desk.forgetNames()
}

pragma Singleton

import QtQuick

// What every page shares: dialogs, notices, and the modes of the window.
QtObject {
    id: shell

    property Item root: null
    property bool kiosk: false
    property Timer doubleClick: Timer {
        interval: Application.styleHints.mouseDoubleClickInterval
    }

    signal noticed(string words)

    // The qmllint of Qt 6.4 does not know that Qt.callLater is a function.
    function later(act: var) {
        Qt.callLater(act); // qmllint disable
    }

    // Dialogs are made when they are wanted, and destroy themselves when they close.
    function open(name: string, properties: var) {
        Qt.createComponent(name + ".qml").createObject(root, properties);
    }

    function tell(title: string, words: string) {
        open("Question", { "title": title, "words": words });
    }

    function ask(title: string, words: string, yes: string, act: var) {
        open("Question", { "title": title, "words": words, "yes": yes, "act": act });
    }

    function read(page: string, options: var) {
        open("RulesSheet", { "page": page, "options": options });
    }

    function chooseFile(filters: var, act: var) {
        open("FileChooser", { "nameFilters": filters, "act": act });
    }

    function chooseNewFile(name: string, filters: var, act: var) {
        open("FileChooser", { "suggestion": name, "nameFilters": filters, "act": act });
    }

    function reportSaving(failure: string) {
        if (failure)
            tell(qsTr("Not saved"), failure);
        else
            noticed(qsTr("Saved."));
    }

    function openGame() {
        chooseFile([qsTr("Saved games (*.alfonsine *.json)"), qsTr("All files (*)")], file => Desk.open(file));
    }

    function saveGame(afresh: bool) {
        if (!afresh && String(Desk.file))
            Desk.saveAs(Desk.file);
        else
            chooseNewFile((Desk.inKnockout ? Desk.bracket.game : Desk.table.game) + ".alfonsine",
                          [qsTr("Saved games (*.alfonsine *.json)")], file => Desk.saveAs(file));
    }

    function exportStandings() {
        chooseNewFile("standings.csv", [qsTr("Spreadsheets (*.csv)")], file => Desk.exportStandings(file));
    }
}

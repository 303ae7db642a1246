pragma Singleton

import QtQuick

// What every page shares: dialogs, notices, and the modes of the window.
// It cannot import its own module, as Theme does, because Qt 6.4 takes two such singletons for a cycle.
QtObject {
    id: shell

    property Item root: null
    property bool kiosk: false
    // Whether a kiosk's visitors choose from the library, and so may go back to it.
    property bool roams: false
    property Timer doubleClick: Timer {
        interval: Application.styleHints.mouseDoubleClickInterval
    }

    signal noticed(string words)
    signal openGame
    signal saveGame(bool afresh)
    signal exportStandings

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

    function chooseFile(endings: var, act: var) {
        if (!kiosk)
            open("FileSheet", { "endings": endings, "act": act });
    }

    function chooseNewFile(name: string, endings: var, act: var) {
        if (!kiosk)
            open("FileSheet", { "suggestion": name, "endings": endings, "act": act });
    }

    function reportSaving(failure: string) {
        if (failure)
            tell(qsTr("Not saved"), failure);
        else
            noticed(qsTr("Saved."));
    }
}

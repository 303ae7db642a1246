import QtQuick
import Alfonsine

Window {
    id: window

    property bool kiosk: false
    property int visit: -1
    property bool mayLose: false

    function askAboutLoss(lose: var) {
        Shell.ask(qsTr("The game is not saved"), qsTr("It could not be saved automatically, so its latest moves will be lost."),
                  qsTr("Lose them"), lose);
    }
    function keepFocus() {
        if (activeFocusItem === contentItem)
            page.forceActiveFocus();
    }
    function turnPage() {
        if (visit === Desk.visit)
            return;
        visit = Desk.visit;
        page.source = "";
        page.source = Desk.page + "Page.qml";
    }

    width: Math.max(minimumWidth, Math.min(Math.round(0.86 * Screen.width), Math.round(1.55 * Screen.height)))
    height: Math.max(minimumHeight, Math.round(0.86 * Screen.height))
    minimumWidth: 1024
    minimumHeight: 640
    visible: true
    color: Theme.ground
    title: Desk.page === "Table" ? qsTr("%1 – Alfonsine").arg(Desk.table.name)
         : Desk.page === "Knockout" ? qsTr("%1 – Alfonsine").arg(Desk.bracket.name) : qsTr("Alfonsine")

    // A dialog that closes leaves the focus with nobody.
    onActiveFocusItemChanged: Shell.later(keepFocus)
    onClosing: close => {
        close.accepted = mayLose || Desk.isSafe();
        if (!close.accepted)
            askAboutLoss(() => {
                window.mayLose = true;
                window.close();
            });
    }
    Component.onCompleted: {
        Theme.window = Qt.binding(() => Qt.size(window.width, window.height));
        Shell.root = window.contentItem;
        Shell.kiosk = kiosk;
        turnPage();
    }

    Image {
        anchors.fill: parent
        source: "image://vellum/"
        fillMode: Image.Tile
        smooth: false
        visible: !Theme.plain
    }

    Loader {
        id: page
        anchors.fill: parent
        focus: true
    }

    Notice {}
    GameFiles {}

    Kiosk {
        active: Shell.kiosk
        desk: Desk
        onHomeChanged: Shell.roams = home === "Library"
    }

    Connections {
        target: Desk

        // Later, because the page that asked is still in its handler.
        function onChanged() {
            Shell.later(window.turnPage);
        }
        function onFailed(reason: string) {
            Shell.tell(qsTr("That could not be done"), reason);
        }
        function onAnnounced(words: string) {
            Shell.noticed(words);
        }
        function onLossQuestioned() {
            window.askAboutLoss(() => Desk.acceptLoss());
        }
    }

    Connections {
        target: Theme

        function onProjectorChanged() {
            window.visibility = Theme.projector ? Window.FullScreen : Window.Windowed;
        }
    }

    Shortcut {
        sequence: "Ctrl+Q"
        enabled: !Shell.kiosk
        onActivated: window.close()
    }
    Shortcut {
        sequence: "F11"
        enabled: !Shell.kiosk
        onActivated: Theme.projector = !Theme.projector
    }
    Shortcut {
        sequence: "Ctrl+Shift+K"
        onActivated: Shell.kiosk = false
    }
}

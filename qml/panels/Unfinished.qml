pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// The games that were left unfinished, and the knockouts, newest first.
ColumnLayout {
    id: unfinished

    property bool showsAll: false

    visible: Desk.shelf.kept.count > 0 && !Shell.kiosk
    spacing: Theme.tight

    Repeater {
        model: Desk.shelf.kept
        delegate: OnDemand {
            id: kept

            required property string path
            required property string game
            required property string title
            required property string detail
            required property bool finished
            required property int index

            Layout.fillWidth: true
            active: index === 0 || unfinished.showsAll
            visible: active
            sourceComponent: Leaf {
                implicitHeight: row.implicitHeight + 2 * Theme.tight
                gilded: kept.index === 0

                RowLayout {
                    id: row
                    anchors.fill: parent
                    anchors.margins: Theme.tight
                    anchors.rightMargin: Theme.gap
                    spacing: Theme.gap

                    Picture {
                        implicitWidth: Math.round(88 * Theme.unit)
                        implicitHeight: Math.round(55 * Theme.unit)
                        name: kept.game ? "games/" + kept.game : ""
                    }
                    ColumnLayout {
                        spacing: 0

                        Words {
                            Layout.fillWidth: true
                            text: (kept.finished ? qsTr("Finished: %1") : qsTr("Left unfinished: %1")).arg(kept.title)
                            font.weight: Font.DemiBold
                        }
                        Note {
                            Layout.fillWidth: true
                            text: kept.detail
                            maximumLineCount: 1
                            elide: Text.ElideRight
                        }
                    }
                    InkButton {
                        text: kept.finished ? qsTr("Open") : qsTr("Go on")
                        primary: true
                        Accessible.name: text + ": " + kept.title
                        onClicked: Desk.resume(kept.path)
                    }
                    InkButton {
                        text: qsTr("Discard…")
                        Accessible.name: text + ": " + kept.title
                        onClicked: {
                            const path = kept.path;
                            Shell.ask(qsTr("Discard this game?"), qsTr("It cannot be brought back."), qsTr("Discard it"), () => Desk.shelf.discard(path));
                        }
                    }
                    InkButton {
                        visible: kept.index === 0 && Desk.shelf.kept.count > 1
                        text: qsTr("%n more", "", Desk.shelf.kept.count - 1)
                        checked: unfinished.showsAll
                        onClicked: unfinished.showsAll = !unfinished.showsAll
                    }
                }
            }
        }
    }
}

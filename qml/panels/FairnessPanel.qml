pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

ColumnLayout {
    id: panel

    required property Orrery orrery
    // The share that fills a bar.
    readonly property real full: 0.5

    spacing: Theme.tight

    Fairness {
        id: fairness
    }
    Connections {
        target: panel.orrery

        function onChanged() {
            fairness.follow(panel.orrery.position());
        }
    }
    InkButton {
        Layout.fillWidth: true
        text: fairness.running ? qsTr("Stop") : qsTr("Play many games from here")
        primary: true
        onClicked: fairness.running ? fairness.stop() : fairness.run(panel.orrery.position())
    }
    Repeater {
        model: fairness.shares
        delegate: RowLayout {
            id: row

            required property string planet
            required property string name
            required property color colour
            required property real share
            required property real margin
            required property string words

            Accessible.role: Accessible.StaticText
            Accessible.name: name + " " + words

            Picture {
                implicitWidth: Math.round(0.9 * Theme.control)
                implicitHeight: implicitWidth
                name: "carrier/" + row.planet
            }
            Item {
                Layout.fillWidth: true
                Layout.fillHeight: true

                Note {
                    anchors.baseline: bar.top
                    anchors.baselineOffset: -3
                    text: row.name
                    Accessible.ignored: true
                }
                Note {
                    anchors.baseline: bar.top
                    anchors.baselineOffset: -3
                    anchors.right: parent.right
                    text: row.words
                    color: Theme.ink
                    Accessible.ignored: true
                }
                Rectangle {
                    id: bar
                    anchors.bottom: parent.bottom
                    width: parent.width * Math.min(1, row.share / panel.full)
                    height: Math.round(0.3 * parent.height)
                    color: row.colour
                    border.color: Theme.ink
                }
                Rectangle {
                    x: Math.min(parent.width - width, bar.width - width / 2)
                    anchors.verticalCenter: bar.verticalCenter
                    width: 2 * parent.width * row.margin / panel.full
                    height: 3
                    color: Theme.gold
                }
                Rectangle {
                    x: Math.round(parent.width / 7 / panel.full)
                    anchors.verticalCenter: bar.verticalCenter
                    width: 2
                    height: bar.height + 4
                    color: Theme.blue
                }
            }
        }
    }
    Note {
        objectName: "fairness"
        Layout.fillWidth: true
        text: fairness.caption
    }
    OptionsPanel {
        form: fairness.options
        brief: true
    }
}

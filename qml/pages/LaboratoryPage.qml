pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

PageFrame {
    id: page

    title: qsTr("The laboratory")
    atStake: bench.tallied ? bench.talliesAtStake : ""

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.tight

        Bench {
            id: bench
            focus: true
        }
        Scroller {
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.sidePanel
            spacing: Theme.tight

            SourceChooser {
                label: qsTr("What to throw")
                enabled: !bench.tallied
                trial: bench.first
            }
            Tick {
                Layout.fillWidth: true
                text: qsTr("Set another beside it")
                onToggled: bench.compares = checked
            }
            SourceChooser {
                visible: bench.compares
                label: qsTr("What to set beside it")
                trial: bench.second
            }
            Tick {
                Layout.fillWidth: true
                text: qsTr("Show the exact chances")
                onToggled: bench.showsExact = checked
            }
            Tick {
                Layout.fillWidth: true
                text: qsTr("Show every throw as a grid")
                onToggled: bench.showsGrid = checked
            }
            ColumnLayout {
                visible: !bench.first.ofGame
                spacing: Theme.tight

                Rubric {
                    text: qsTr("A loaded die")
                }
                Chooser {
                    readonly property string source: bench.first.source

                    Layout.fillWidth: true
                    label: qsTr("A loaded die")
                    enabled: !bench.tallied
                    model: Array.of(qsTr("Fair dice"), qsTr("Perhaps loaded, in secret"))
                        .concat(Array.from({ "length": bench.first.faces }, (_, face) => qsTr("Loaded towards %1").arg(face + 1)))
                    onSourceChanged: currentIndex = 0
                    onActivated: index => bench.first.load([0, -1][index] ?? index - 1)
                }
                InkButton {
                    text: qsTr("Are they loaded?")
                    onClicked: Shell.tell(qsTr("A loaded die"), bench.first.confess())
                }
            }
            Rubric {
                text: qsTr("Real dice")
            }
            InkButton {
                Layout.fillWidth: true
                text: qsTr("Add a group’s tally…")
                onClicked: Shell.open("TallySheet", { "trial": bench.first })
            }
            Note {
                Layout.fillWidth: true
                visible: bench.tallied
                text: qsTr("To throw other dice, start afresh.")
            }
            Repeater {
                model: bench.first.groups
                delegate: RowLayout {
                    id: group

                    required property string modelData
                    required property int index

                    Words {
                        Layout.fillWidth: true
                        text: group.modelData
                    }
                    ToolButton {
                        text: qsTr("Remove this group")
                        tool: "close"
                        onClicked: bench.first.removeGroup(group.index)
                    }
                }
            }
            ColumnLayout {
                visible: !Shell.kiosk
                spacing: Theme.tight

                Rubric {
                    text: qsTr("Export")
                }
                InkButton {
                    Layout.fillWidth: true
                    text: qsTr("The figures, as CSV…")
                    onClicked: Shell.chooseNewFile(qsTr("throws"), ["csv"],
                                                   file => Shell.reportSaving(bench.first.saveCsv(file, bench.compares ? bench.second : null)))
                }
                InkButton {
                    Layout.fillWidth: true
                    text: qsTr("The chart, as a picture…")
                    onClicked: Shell.chooseNewFile(qsTr("chart"), ["png"],
                                                   file => bench.charts.grabToImage(grab => Shell.reportSaving(bench.first.savePng(grab.image, file))))
                }
            }
        }
    }

    component SourceChooser: Chooser {
        required property Trial trial

        Layout.fillWidth: true
        model: trial.names
        currentIndex: Array.from(trial.ids).indexOf(trial.source)
        onActivated: index => {
            if (trial.ids[index] !== trial.source)
                trial.setSource(trial.ids[index]);
        }
    }
}

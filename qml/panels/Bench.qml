pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// The laboratory's bench: one experiment, or two side by side, and the buttons that throw them.
ColumnLayout {
    id: bench

    readonly property alias first: first
    readonly property alias second: second
    property alias charts: charts
    property bool compares: false
    property bool showsExact: false
    property bool showsGrid: false
    readonly property bool tallied: first.groups.length > 0
    readonly property string talliesAtStake: qsTr("The groups’ tallies are not saved, and will be lost.")

    function each(act: var) {
        act(first);
        if (compares)
            act(second);
    }

    Leaf {
        id: charts
        Layout.fillWidth: true
        Layout.fillHeight: true

        RowLayout {
            anchors.fill: parent
            anchors.margins: Theme.gap
            spacing: Theme.margin

            TrialView {
                Layout.preferredWidth: 1
                trial: first
                showsExact: bench.showsExact
                showsGrid: bench.showsGrid
            }
            TrialView {
                Layout.preferredWidth: 1
                visible: bench.compares
                trial: second
                showsExact: bench.showsExact
                showsGrid: bench.showsGrid
            }
        }
    }
    Flow {
        Layout.fillWidth: true
        visible: !bench.showsGrid
        spacing: Theme.tight

        Repeater {
            model: [10, 1000, 10000000]
            delegate: InkButton {
                required property int modelData

                text: qsTr("Throw %1").arg(modelData.toLocaleString(Qt.locale(), "f", 0))
                primary: true
                onClicked: bench.each(trial => trial.throwMore(modelData))
            }
        }
        InkButton {
            readonly property bool running: bench.first.running || bench.second.running

            text: running ? qsTr("Stop") : qsTr("Start afresh")
            onClicked: {
                if (running) {
                    bench.first.stop();
                    bench.second.stop();
                } else if (bench.tallied) {
                    Shell.ask(qsTr("Start afresh?"), bench.talliesAtStake, qsTr("Start afresh"), () => bench.each(trial => trial.clear()));
                } else {
                    bench.each(trial => trial.clear());
                }
            }
        }
    }

    // Last, so that they outlive the views.
    Trial {
        id: first
    }

    Trial {
        id: second
    }
}

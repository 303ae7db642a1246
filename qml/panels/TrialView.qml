import QtQuick
import QtQuick.Layouts
import Alfonsine

// One experiment, with its name and what it shows.
ColumnLayout {
    id: view

    required property Trial trial
    property bool showsExact: true
    property bool showsGrid: false

    spacing: 0

    Rubric {
        Layout.fillWidth: true
        horizontalAlignment: Text.AlignHCenter
        text: view.trial.name
    }
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredHeight: 1
        Layout.preferredWidth: 1

        Histogram {
            anchors.fill: parent
            visible: !view.showsGrid
            trial: view.trial
            showsExact: view.showsExact
        }

        ThrowGrid {
            anchors.fill: parent
            visible: view.showsGrid
            trial: view.trial
            showsExact: view.showsExact
        }
    }
    Words {
        objectName: "thrown"
        Layout.fillWidth: true
        visible: !view.showsGrid
        horizontalAlignment: Text.AlignHCenter
        text: view.trial.caption
        font.weight: Font.DemiBold
    }
    Note {
        Layout.fillWidth: true
        Layout.minimumHeight: 2.4 * Theme.small
        visible: !view.showsGrid
        horizontalAlignment: Text.AlignHCenter
        text: view.showsExact ? qsTr("The red lines are the exact chances. %1").arg(view.trial.verdict)
                              : view.trial.begun ? "" : qsTr("First predict: press the bar that you think will grow tallest.")
    }}

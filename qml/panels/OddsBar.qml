import QtQuick
import QtQuick.Layouts
import Alfonsine

// The first seat's chance, a draw's, and the second seat's.
ColumnLayout {
    id: bar

    required property string label
    required property list<real> odds

    function percent(index: int): string {
        return qsTr("%1%").arg((100 * Math.max(0, odds[index] ?? 0)).toLocaleString(Qt.locale(), "f", 1));
    }

    visible: odds.length > 0
    spacing: 0

    RowLayout {
        Note {
            text: bar.percent(0)
            color: Theme.rubric
            font.weight: Font.Bold
        }
        Note {
            Layout.fillWidth: true
            horizontalAlignment: Text.AlignHCenter
            text: bar.odds[1] > 0.0005 ? qsTr("%1 · drawn %2").arg(bar.label).arg(bar.percent(1)) : bar.label
        }
        Note {
            text: bar.percent(2)
            color: Theme.blue
            font.weight: Font.Bold
        }
    }
    Rectangle {
        Layout.fillWidth: true
        implicitHeight: Theme.gap
        color: Theme.shade

        Rectangle {
            width: parent.width * (bar.odds[0] ?? 0)
            height: parent.height
            color: Theme.vermilion
        }
        Rectangle {
            anchors.right: parent.right
            width: parent.width * (bar.odds[2] ?? 0)
            height: parent.height
            color: Theme.blue
        }
    }
}

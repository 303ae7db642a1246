import QtQuick
import QtQuick.Layouts
import Alfonsine

RowLayout {
    id: purse

    required property int counters

    spacing: Theme.tight / 2

    Picture {
        implicitWidth: Math.round(0.56 * Theme.control)
        implicitHeight: implicitWidth
        name: "counter"
        opacity: purse.counters > 0 ? 1 : 0.35
    }
    Words {
        Layout.minimumWidth: Theme.large
        text: purse.counters < 0 ? "−" + -purse.counters : purse.counters
        color: purse.counters < 0 ? Theme.rubric : Theme.ink
        font.pixelSize: Theme.large
        font.weight: Font.DemiBold
        horizontalAlignment: Text.AlignRight
        Accessible.name: qsTr("%n counter(s)", "", purse.counters)
    }
}

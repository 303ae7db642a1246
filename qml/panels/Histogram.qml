pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Templates as T
import Alfonsine

// What has been thrown, as bars, against the exact chances, as lines. Pressing a bar predicts that it will be tallest.
Row {
    id: chart

    required property Trial trial
    property bool showsExact: true
    property int predicted: -1
    readonly property real pitch: Math.floor(width / Math.max(1, trial.bars.count))
    readonly property int textSize: Math.max(9, Math.min(Theme.body, pitch / 3.3))

    Repeater {
        model: chart.trial.bars
        delegate: T.Button {
            id: bar

            required property string label
            required property string count
            required property real share
            required property real exact
            required property string shareText
            required property string exactText
            required property int index
            readonly property real floor: height - foot.height
            readonly property real reach: (floor - 1.5 * chart.textSize) / chart.trial.tallest

            width: chart.pitch
            height: chart.height
            text: label
            focusPolicy: Qt.TabFocus
            Accessible.name: chart.showsExact ? qsTr("%1: thrown %2, exactly %3").arg(label).arg(shareText).arg(exactText) : label + ": " + shareText
            Accessible.onPressAction: if (enabled) clicked()
            onClicked: chart.predicted = index

            Rectangle {
                id: column
                x: Math.round(0.12 * bar.width)
                y: bar.floor - height
                width: bar.width - 2 * x
                height: Math.max(1, Math.round(bar.share * bar.reach))
                color: chart.predicted === bar.index ? Theme.gold : Theme.blue
                border.color: Theme.ink
            }
            Rectangle {
                id: line
                y: Math.round(bar.floor - bar.exact * bar.reach - height / 2)
                width: bar.width
                height: 3 * Theme.stroke
                visible: chart.showsExact
                color: Theme.vermilion
            }
            Figure {
                y: Math.min(column.y, line.visible ? line.y : column.y) - height
                visible: bar.share > 0
                text: bar.shareText
                color: Theme.blue
            }
            Column {
                id: foot
                anchors.bottom: parent.bottom

                Figure {
                    text: bar.label
                    font.pixelSize: Math.max(9, Math.min(Theme.large, chart.pitch / (chart.trial.ofGame ? 9 : 1.6)))
                    font.weight: Font.Bold
                    font.underline: chart.predicted === bar.index
                }
                Figure {
                    text: chart.showsExact ? bar.exactText : " "
                    color: Theme.rubric
                }
            }
            FocusRing {
                visible: bar.visualFocus
            }
        }
    }

    component Figure: Words {
        width: chart.pitch
        horizontalAlignment: Text.AlignHCenter
        font.pixelSize: chart.textSize
        wrapMode: Text.NoWrap
        Accessible.ignored: true
    }
}

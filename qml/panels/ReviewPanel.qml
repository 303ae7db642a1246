pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

ColumnLayout {
    id: panel

    readonly property ReviewScene review: Desk.table.review

    spacing: Theme.tight

    RowLayout {
        Rubric {
            Layout.fillWidth: true
            text: qsTr("Review")
        }
        ToolButton {
            text: qsTr("Close the review")
            tool: "close"
            onClicked: panel.review.close()
        }
    }
    ChanceGraph {
        Layout.fillWidth: true
    }
    Note {
        Layout.fillWidth: true
        text: panel.review.caption
    }
    Words {
        Layout.fillWidth: true
        text: panel.review.summary
    }
    Repeater {
        model: panel.review.curves
        delegate: RowLayout {
            id: row

            required property string name
            required property string picture
            required property string wit
            required property string luck

            Picture {
                implicitWidth: Theme.large
                implicitHeight: Theme.large
                name: row.picture
            }
            Note {
                Layout.fillWidth: true
                text: qsTr("%1: wit %2, luck %3").arg(row.name).arg(row.wit).arg(row.luck)
            }
        }
    }
    Repeater {
        model: panel.review.slips
        delegate: InkButton {
            required property string words
            required property int index

            Layout.fillWidth: true
            text: words
            font.pixelSize: Theme.small
            onClicked: panel.review.goToSlip(index)
        }
    }
}

pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// One group's counts from real dice.
Sheet {
    id: sheet

    required property Trial trial
    property var counts: []

    function add() {
        trial.addGroup(Array.from(counts, count => count ?? 0));
        close();
    }

    title: qsTr("How often did each come up?")
    breadth: Theme.column
    buttons: InkButton {
        text: qsTr("Add to the pool")
        primary: true
        onClicked: sheet.add()
    }

    Flow {
        Layout.fillWidth: true
        spacing: Theme.gap

        Repeater {
            model: sheet.trial.bars
            delegate: ColumnLayout {
                id: outcome

                required property string label
                required property int index

                spacing: 0

                Words {
                    Layout.alignment: Qt.AlignHCenter
                    text: outcome.label
                    font.weight: Font.Bold
                }
                Field {
                    Layout.fillWidth: true
                    implicitWidth: 2 * Theme.control
                    label: outcome.label
                    placeholderText: "0"
                    focus: outcome.index === 0
                    validator: RegularExpressionValidator {
                        regularExpression: /[0-9]{0,6}/
                    }
                    onTextEdited: sheet.counts[outcome.index] = Number(text)
                    onAccepted: sheet.add()
                }
            }
        }
    }
}

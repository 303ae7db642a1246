pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// A game's options, each value with what it means.
ColumnLayout {
    id: panel

    required property OptionsForm form
    property bool brief: false

    spacing: Theme.gap

    Repeater {
        model: panel.form.rows
        delegate: GridLayout {
            id: option

            required property string name
            required property string label
            required property string meaning
            required property int value
            required property int least
            required property int most
            required property list<string> labels
            required property list<string> meanings
            readonly property bool numeric: labels.length === 0

            columns: 2
            rowSpacing: Theme.tight
            columnSpacing: Theme.gap

            ColumnLayout {
                Layout.columnSpan: option.numeric ? 1 : 2
                spacing: 0

                Words {
                    Layout.fillWidth: true
                    text: option.label
                    font.weight: Font.DemiBold
                }
                Note {
                    Layout.fillWidth: true
                    visible: !panel.brief
                    text: option.meaning
                }
            }
            NumberField {
                visible: option.numeric
                label: option.label
                from: option.least
                to: option.most
                number: option.value
                onValueModified: panel.form.set(option.name, value)
            }
            Repeater {
                model: option.labels
                delegate: ColumnLayout {
                    id: choice

                    required property string modelData
                    required property int index

                    Layout.preferredWidth: 1
                    Layout.alignment: Qt.AlignTop
                    spacing: Theme.tight

                    InkButton {
                        Layout.fillWidth: true
                        text: choice.modelData
                        checked: choice.index === option.value
                        Accessible.role: Accessible.RadioButton
                        Accessible.checkable: true
                        Accessible.checked: checked
                        Accessible.description: meaning.text
                        onClicked: panel.form.set(option.name, choice.index)
                    }
                    Note {
                        id: meaning
                        Layout.fillWidth: true
                        visible: !panel.brief
                        text: option.meanings[choice.index] ?? ""
                    }
                    Note {
                        Layout.fillWidth: true
                        visible: option.name === "reading"
                        text: panel.form.leadWorth[choice.index] ?? ""
                        color: Theme.blue
                    }
                }
            }
        }
    }
    Note {
        Layout.fillWidth: true
        visible: panel.form.leadWorth.length === 1
        text: panel.form.leadWorth[0] ?? ""
        color: Theme.blue
    }
}

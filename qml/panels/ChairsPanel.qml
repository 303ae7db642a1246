pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// Who sits at the table.
ColumnLayout {
    id: panel

    readonly property SetupForm form: Desk.form

    spacing: Theme.tight

    RowLayout {
        visible: panel.form.mostSeats > panel.form.fewestSeats

        Words {
            Layout.fillWidth: true
            text: qsTr("How many play")
        }
        NumberField {
            label: qsTr("How many play")
            from: panel.form.fewestSeats
            to: panel.form.mostSeats
            number: panel.form.seats
            onValueModified: panel.form.seats = value
        }
    }
    Repeater {
        model: panel.form.chairs
        delegate: RowLayout {
            id: chair

            required property string name
            required property string standIn
            required property string picture
            required property int level
            required property int planet
            required property int index

            spacing: Theme.tight

            Picture {
                implicitWidth: Theme.control
                implicitHeight: Theme.control
                name: chair.picture
            }
            Field {
                Layout.fillWidth: true
                label: qsTr("Name of player %1").arg(chair.index + 1)
                text: chair.name
                placeholderText: chair.standIn
                maximumLength: 60
                onTextEdited: panel.form.setName(chair.index, text)
            }
            Chooser {
                Layout.fillWidth: true
                label: qsTr("Who plays seat %1").arg(chair.index + 1)
                model: panel.form.playerKinds
                currentIndex: chair.level + 1
                onActivated: index => panel.form.setLevel(chair.index, index - 1)
            }
            Chooser {
                implicitWidth: Math.round(3.2 * Theme.control)
                visible: panel.form.hasPlanets && panel.form.choosePlanets
                label: qsTr("Planet of player %1").arg(chair.index + 1)
                model: panel.form.planetNames
                currentIndex: chair.planet
                onActivated: index => panel.form.setPlanet(chair.index, index)
            }
        }
    }
    Tick {
        Layout.fillWidth: true
        visible: panel.form.hasPlanets
        text: qsTr("Choose planets instead of drawing lots")
        checked: panel.form.choosePlanets
        onToggled: panel.form.choosePlanets = checked
    }
}

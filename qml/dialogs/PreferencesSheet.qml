import QtQuick
import QtQuick.Layouts
import Alfonsine

Sheet {
    title: qsTr("Preferences")
    breadth: 1.1 * Theme.column

    Columns {
        id: halves

        ColumnLayout {
            width: halves.breadth
            spacing: Theme.tight

            Rubric {
                text: qsTr("Pace")
            }
            Segments {
                Layout.fillWidth: true
                labels: [qsTr("Slow"), qsTr("Usual"), qsTr("Quick"), qsTr("Instant")]
                current: Preferences.speed
                onChosen: index => Preferences.speed = index
            }
            Setting {
                text: qsTr("Forced moves play themselves")
                name: "playForced"
            }
            Setting {
                text: qsTr("The dice throw themselves")
                name: "throwUnasked"
            }
            Rubric {
                Layout.topMargin: Theme.gap
                text: qsTr("At the table")
            }
            Setting {
                text: qsTr("A tutor warns of poor plays")
                name: "tutor"
            }
            Setting {
                text: qsTr("Show the odds")
                name: "showOdds"
            }
            Setting {
                text: qsTr("Show the history")
                name: "showHistory"
            }
            Setting {
                text: qsTr("Show the players’ names")
                name: "showSeats"
            }
            Setting {
                text: qsTr("Number the points")
                name: "showNumbers"
            }
            Setting {
                text: qsTr("Show pip counts")
                name: "showPips"
            }
            Setting {
                text: qsTr("Always show the route")
                name: "showRoute"
            }
            Setting {
                text: qsTr("Turn the board round")
                name: "flipped"
            }
        }
        ColumnLayout {
            width: halves.breadth
            spacing: Theme.tight

            Rubric {
                text: qsTr("Language")
            }
            Segments {
                readonly property list<string> codes: ["", "en", "es"]

                Layout.fillWidth: true
                labels: [qsTr("As the system"), "English", "Español"]
                current: codes.indexOf(Preferences.language)
                onChosen: index => Preferences.language = codes[index]
            }
            Rubric {
                Layout.topMargin: Theme.gap
                text: qsTr("Sight and sound")
            }
            Note {
                text: qsTr("Size of text")
            }
            Segments {
                readonly property list<real> scales: [1, 1.25, 1.5, 2]

                Layout.fillWidth: true
                labels: Array.from(scales, scale => qsTr("%1%").arg(100 * scale))
                current: Array.from(scales).indexOf(Preferences.textScale)
                onChosen: index => Preferences.textScale = scales[index]
            }
            Setting {
                text: qsTr("High contrast, for projectors")
                name: "highContrast"
            }
            Setting {
                text: qsTr("Reduce motion")
                name: "reducedMotion"
            }
            Setting {
                text: qsTr("Mute the sounds")
                name: "muted"
            }
            Setting {
                text: qsTr("Use the graphics card, from the next start")
                name: "useGpu"
            }
            InkButton {
                Layout.topMargin: Theme.margin
                text: qsTr("Clear all names…")
                onClicked: Shell.open("ForgetNames", {})
            }
        }
    }

    component Setting: Tick {
        required property string name

        Layout.fillWidth: true
        checked: Preferences[name]
        onToggled: Preferences[name] = checked
    }
}

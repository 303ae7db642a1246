import QtQuick
import QtQuick.Layouts
import Alfonsine

PageFrame {
    id: page

    readonly property SetupForm form: Desk.form
    readonly property bool oneTable: form.mode === SetupForm.OneTable

    title: form.name
    subtitle: form.tagline
    tools: InkButton {
        text: qsTr("Rules")
        onClicked: Shell.read(page.form.game, [])
    }

    Scroller {
        anchors.fill: parent
        anchors.bottomMargin: footer.height + 2 * Theme.gap
        inset: Theme.margin
        widest: 1.7 * Theme.column
        focus: true

        Columns {
            id: halves

            ColumnLayout {
                width: halves.breadth
                spacing: Theme.gap

                Rubric {
                    Layout.fillWidth: true
                    text: qsTr("The players")
                }
                Segments {
                    Layout.fillWidth: true
                    visible: page.form.fewestSeats === 2
                    labels: [qsTr("One table"), page.form.hasSuddenDeath ? qsTr("Sudden death") : "", qsTr("A knockout")]
                    current: page.form.mode
                    onChosen: index => page.form.mode = index
                }
                Loader {
                    Layout.fillWidth: true
                    source: page.oneTable ? "ChairsPanel.qml" : "ClassListPanel.qml"
                }
                Rubric {
                    text: qsTr("The dice")
                }
                Segments {
                    Layout.fillWidth: true
                    labels: [qsTr("By chance"), qsTr("From a seed word"), page.form.mode === SetupForm.KnockoutRounds ? "" : qsTr("Real dice, typed in")]
                    current: page.form.diceSource
                    onChosen: index => page.form.diceSource = index
                }
                Field {
                    Layout.fillWidth: true
                    visible: page.form.diceSource === SetupForm.Word
                    label: qsTr("Seed word")
                    placeholderText: qsTr("One word gives a whole room the same dice")
                    text: page.form.seedWord
                    maximumLength: 100
                    onTextEdited: page.form.seedWord = text
                }

                Picture {
                    Layout.fillWidth: true
                    Layout.topMargin: Theme.margin
                    implicitHeight: Math.round(300 * Theme.unit)
                    visible: page.oneTable && page.form.seats < 5 && halves.columns > 1
                    name: "games/" + page.form.game
                }
            }
            ColumnLayout {
                width: halves.breadth
                spacing: Theme.gap

                Rubric {
                    Layout.fillWidth: true
                    visible: page.form.options.rows.count > 0
                    text: qsTr("The options")
                }
                OptionsPanel {
                    form: page.form.options
                }
            }
        }
    }
    RowLayout {
        id: footer
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.gap
        spacing: Theme.gap

        InkButton {
            text: qsTr("Set up a position…")
            visible: page.form.hasPositions && page.oneTable
            onClicked: Desk.setUpPosition(page.form.game)
        }
        InkButton {
            implicitWidth: 6 * Theme.control
            implicitHeight: Math.round(1.25 * Theme.control)
            text: qsTr("Begin")
            primary: true
            font.pixelSize: Theme.large
            onClicked: Desk.startFromForm()
        }
    }
    Shortcut {
        sequence: "Ctrl+Return"
        onActivated: Desk.startFromForm()
    }
}

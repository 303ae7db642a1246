pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

// A game's rules, or the sources, or the glossary.
Sheet {
    id: sheet

    required property string page
    required property var options
    readonly property bool hasBoard: book.game !== "" && book.family !== "dice"
    readonly property list<color> sourceColours: [Theme.blue, Theme.green, Theme.rubric]

    title: book.name
    breadth: 1.1 * Theme.column

    Rulebook {
        id: book
        Component.onCompleted: turnTo(sheet.page, sheet.options)
    }
    Note {
        Layout.fillWidth: true
        visible: book.game !== ""
        text: qsTr("Book of Games, folio %1. Each rule is marked with whose word it rests on.").arg(book.folio)
    }
    RowLayout {
        visible: book.game !== ""
        spacing: Theme.gap

        Picture {
            Layout.alignment: Qt.AlignTop
            implicitWidth: Math.round(2.3 * Theme.control)
            implicitHeight: implicitWidth
            name: book.game ? "ornament/initial-" + book.family : ""

            Words {
                anchors.centerIn: parent
                text: book.introduction.charAt(0)
                color: Theme.paleGold
                style: Text.Outline
                styleColor: Theme.ink
                font.pixelSize: Math.round(0.68 * parent.height)
                font.weight: Font.Bold
                Accessible.ignored: true
            }
        }
        Words {
            Layout.fillWidth: true
            Layout.alignment: Qt.AlignTop
            text: book.introduction.slice(1)
            Accessible.name: book.introduction
        }
    }
    Picture {
        Layout.fillWidth: true
        implicitHeight: sheet.hasBoard ? Math.round(420 * Theme.unit) : Theme.control
        name: sheet.hasBoard ? "diagram/" + book.game : "ornament/vine"
        Accessible.role: Accessible.Graphic
        Accessible.name: sheet.hasBoard ? qsTr("The board at the start of the game") : ""
    }
    Note {
        Layout.fillWidth: true
        visible: book.family === "tables"
        horizontalAlignment: Text.AlignHCenter
        text: qsTr("The start, and each side’s route to its home, which is edged in gold.")
    }
    Repeater {
        model: book.rules
        delegate: RowLayout {
            id: rule

            required property string words
            required property int source
            required property string mark
            required property string condition
            required property bool inForce

            visible: inForce || everything.checked
            spacing: Theme.gap

            Note {
                Layout.alignment: Qt.AlignTop
                Layout.preferredWidth: Math.round(3.1 * Theme.control)
                Layout.topMargin: 2
                horizontalAlignment: Text.AlignRight
                text: rule.mark
                color: sheet.sourceColours[rule.source]
                font.weight: Font.DemiBold
            }
            Rectangle {
                Layout.fillHeight: true
                implicitWidth: 2 * Theme.stroke
                color: sheet.sourceColours[rule.source]
            }
            ColumnLayout {
                spacing: 0

                Note {
                    Layout.fillWidth: true
                    visible: text !== ""
                    text: rule.condition
                    font.italic: true
                }
                Words {
                    Layout.fillWidth: true
                    text: rule.words
                }
            }
        }
    }
    Tick {
        id: everything
        Layout.fillWidth: true
        visible: sheet.options.length > 0
        text: qsTr("Show the rules of options that are not being played")
    }
    OnDemand {
        Layout.fillWidth: true
        active: book.game === "panquist"
        visible: active
        sourceComponent: PaymentTable {
            mirrored: sheet.options.includes("table=mirrored")
            textSize: Theme.small
        }
    }
    Rubric {
        Layout.topMargin: Theme.gap
        visible: book.game !== "" && book.entries.count > 0
        text: qsTr("Where the readings differ")
    }
    Entries {
        model: book.entries
    }
    Repeater {
        model: book.examples
        delegate: GridLayout {
            id: example

            required property string heading
            required property list<int> pips
            required property int faces
            required property string words

            columns: 2
            columnSpacing: Theme.gap

            Rubric {
                Layout.columnSpan: 2
                Layout.fillWidth: true
                Layout.topMargin: Theme.gap
                visible: text !== ""
                text: example.heading
            }
            DiceView {
                implicitWidth: Math.round(170 * Theme.unit)
                implicitHeight: Math.round(60 * Theme.unit)
                pips: example.pips
                faces: example.faces
            }
            Words {
                Layout.fillWidth: true
                text: example.words
            }
        }
    }
    OnDemand {
        Layout.fillWidth: true
        active: book.family === "astronomy" || book.game === "emperador-seven"
        visible: active
        sourceComponent: DieInHand {}
    }
}

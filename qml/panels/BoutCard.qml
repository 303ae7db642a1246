pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Alfonsine

// One pair of a knockout. Pressing it offers to play the game, or to enter its result.
T.Button {
    id: card

    required property int bout
    required property list<string> names
    required property int winner
    required property bool open
    required property bool paired
    required property list<int> firstPips
    required property list<int> secondPips
    required property int faces
    required property string note
    property bool showsDice: true
    readonly property bool showsNote: showsDice && height > 2.6 * Theme.control

    text: paired ? qsTr("%1 against %2").arg(names[0]).arg(names[1]) : names[0]
    enabled: paired
    padding: Math.min(Theme.tight, height / 20)
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.name: text
    Accessible.onPressAction: if (enabled) clicked()
    Accessible.description: winner >= 0 ? qsTr("%1 goes through.").arg(names[winner]) : note
    onClicked: Shell.open("BoutSheet", { "bout": bout, "title": text, "names": Array.from(names), "undecided": open })

    background: Leaf {
        border.color: card.open || card.hovered ? Theme.ink : Theme.hairline

        FocusRing {
            visible: card.visualFocus
        }
    }
    contentItem: ColumnLayout {
        spacing: 0

        Repeater {
            model: 2
            delegate: Rectangle {
                id: entrant

                required property int index
                readonly property list<int> pips: index === 0 ? card.firstPips : card.secondPips

                Layout.fillWidth: true
                Layout.fillHeight: true
                color: card.winner === index ? Theme.paleGold : "transparent"
                onPipsChanged: dice.cast(card.showsDice && Preferences.speed < 3 ? 600 : 0)

                Words {
                    anchors.fill: parent
                    anchors.leftMargin: Theme.tight
                    anchors.rightMargin: dice.width
                    verticalAlignment: Text.AlignVCenter
                    text: card.names[entrant.index] || (entrant.index === 1 && !card.paired ? card.note : "")
                    color: card.winner === 1 - entrant.index ? Theme.softInk : Theme.ink
                    font.pixelSize: Math.max(8, Math.min(Theme.title, 0.66 * entrant.height, entrant.width / 9))
                    font.weight: card.winner === entrant.index ? Font.Bold : Font.Normal
                    font.strikeout: card.paired && card.winner === 1 - entrant.index
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Math.round(0.6 * font.pixelSize)
                    wrapMode: Text.NoWrap
                    elide: Text.ElideRight
                    Accessible.ignored: true
                }
                ThrownDice {
                    id: dice
                    anchors.right: parent.right
                    width: card.showsDice && card.paired ? Math.round(Math.min(0.45 * parent.width, 2.8 * height)) : 0
                    height: parent.height
                    pips: card.showsDice ? entrant.pips : []
                    faces: card.faces
                    whim: card.bout + entrant.index
                }
            }
        }
        Note {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.tight
            Layout.preferredHeight: 2.3 * Theme.small
            visible: card.showsNote
            text: card.paired ? card.note : ""
            elide: Text.ElideRight
        }
    }
}

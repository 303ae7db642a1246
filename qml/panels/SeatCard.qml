import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Alfonsine

T.Button {
    id: card

    required property int seat
    required property string name
    required property string detail
    required property string picture
    required property int counters
    required property bool onTurn
    required property bool playing
    required property bool winner
    required property int level
    property bool compact: false

    text: name
    padding: Theme.tight
    rightPadding: Theme.gap
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.name: Array.of(name, detail, Desk.table.seats.hasPurses ? qsTr("%n counter(s)", "", counters) : "").filter(Boolean).join(", ")
    Accessible.onPressAction: if (enabled) clicked()
    Accessible.description: qsTr("Rename this seat, give it to the computer, or withdraw")
    onClicked: Shell.open("SeatSheet", { "seat": seat, "name": name, "level": level, "playing": playing })

    background: Leaf {
        gilded: card.onTurn || card.winner
        border.color: gilded || card.hovered ? Theme.ink : Theme.hairline

        FocusRing {
            anchors.margins: 0
            visible: card.visualFocus
        }
    }
    contentItem: RowLayout {
        spacing: Theme.gap - 2

        Picture {
            Layout.fillHeight: true
            implicitWidth: Math.round(Math.min(0.3 * card.width + (card.compact ? Theme.margin : 0),
                                               card.availableHeight / (card.picture.startsWith("portrait") ? 1.2 : 1), 70 * Theme.unit))
            name: card.picture
            opacity: card.playing ? 1 : 0.35
        }
        ColumnLayout {
            visible: !card.compact
            spacing: -Theme.tight

            Words {
                Layout.fillWidth: true
                text: card.name
                font.weight: Font.DemiBold
                font.strikeout: !card.playing
                fontSizeMode: Text.HorizontalFit
                minimumPixelSize: Math.round(14 * Theme.unit)
                wrapMode: Text.NoWrap
                elide: Text.ElideRight
                Accessible.ignored: true
            }
            Note {
                Layout.fillWidth: true
                visible: text !== ""
                text: card.detail
                maximumLineCount: card.height > 2 * Theme.control ? 2 : 1
                elide: Text.ElideRight
                Accessible.ignored: true
            }
        }
        Purse {
            Layout.fillWidth: false
            Layout.alignment: Qt.AlignRight
            visible: Desk.table.seats.hasPurses
            counters: card.counters
        }
    }
}

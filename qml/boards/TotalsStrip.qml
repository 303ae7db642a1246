pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

// Every total: whose point it is, what throwing it would do, and in how many ways it falls.
Row {
    id: strip

    property bool showsOdds: true
    readonly property real cell: Math.min(2 * Theme.control, (width + spacing) / Math.max(1, Desk.table.dice.totals.count) - spacing)

    leftPadding: Math.max(0, Math.round((width - Desk.table.dice.totals.count * (cell + spacing)) / 2))
    spacing: 2

    Repeater {
        model: Desk.table.dice.totals
        delegate: Column {
            id: entry

            required property int total
            required property string owner
            required property string word
            required property color colour
            required property int ways
            required property real likelihood
            required property real share
            required property bool justThrown
            required property string description

            width: Math.floor(strip.cell)
            spacing: 2
            Accessible.role: Accessible.StaticText
            Accessible.name: description

            Item {
                width: parent.width
                height: Math.round(Math.min(width, 40 * Theme.unit))

                Picture {
                    anchors.centerIn: parent
                    width: parent.height
                    height: width
                    name: entry.owner
                }
            }
            Rectangle {
                id: tile
                width: parent.width
                height: Math.round(Math.min(1.5 * width, 1.6 * Theme.control))
                radius: Theme.radius
                color: entry.share < 1 ? Qt.tint(Theme.shade, Qt.alpha(entry.colour, 0.3)) : entry.colour
                border.color: entry.justThrown ? Theme.gold : Theme.ink
                border.width: entry.justThrown ? 4 * Theme.stroke : 1

                Cell {
                    y: Math.round(0.04 * tile.height)
                    text: entry.total
                    color: Theme.inkOn(tile.color)
                    font.pixelSize: Math.max(8, Math.round(0.48 * tile.height))
                    font.weight: Font.Bold
                }
                Cell {
                    y: Math.round(0.6 * tile.height)
                    text: entry.share < 1 && entry.word ? entry.word + "?" : entry.word
                    color: Theme.inkOn(tile.color)
                    font.pixelSize: Math.max(8, Math.round(0.27 * tile.height))
                }
            }
            Item {
                width: parent.width
                height: Math.round(34 * Theme.unit) + Theme.small
                visible: strip.showsOdds

                Rectangle {
                    id: bar
                    x: Math.round(0.2 * parent.width)
                    width: parent.width - 2 * x
                    height: Math.ceil(entry.likelihood * 32 * Theme.unit)
                    color: Theme.shade
                    border.color: Theme.line

                    Rectangle {
                        x: 1
                        width: parent.width - 2
                        height: Math.max(0, entry.share * parent.height - 1)
                        color: entry.colour
                    }
                }
                Cell {
                    y: bar.height
                    text: entry.ways
                    color: Theme.softInk
                    font.pixelSize: Math.round(0.85 * Theme.small)
                }
            }
        }
    }

    component Cell: Words {
        width: parent.width
        leftPadding: 2
        rightPadding: 2
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.NoWrap
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: 7
        Accessible.ignored: true
    }
}

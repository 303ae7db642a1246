pragma Singleton

import QtQuick
import Alfonsine

// Every colour and size of the interface.
QtObject {
    property size window: Qt.size(1280, 800)
    property bool projector: false

    readonly property bool plain: Preferences.highContrast
    readonly property bool moves: !Preferences.reducedMotion

    readonly property color ground: plain ? "white" : Paints.vellum
    readonly property color leaf: plain ? "white" : "#fbf4e0"
    readonly property color shade: plain ? "#e4e4e4" : "#e8d8b0"
    readonly property color line: plain ? "black" : "#8f7448"
    readonly property color hairline: plain ? "#707070" : "#d0bb8c"
    readonly property color ink: plain ? "black" : Paints.ink
    readonly property color softInk: plain ? "black" : "#5c4630"
    readonly property color rubric: plain ? "#8a0000" : "#a32914"
    readonly property color blue: plain ? "#001f8a" : Paints.ultramarine
    readonly property color green: plain ? "#004d2e" : "#1f6049"
    readonly property color vermilion: Paints.vermilion
    readonly property color verdigris: Paints.verdigris
    readonly property color gold: Paints.gold
    readonly property color paleGold: Paints.paleGold
    readonly property color light: Paints.white
    readonly property color veil: "#992b1d12"

    // The interface grows with the window, in steps, so that a drag does not redraw all the art at every pixel.
    readonly property real unit: Math.max(0.85, Math.round(20 * Math.min(window.width / 1380, window.height / 800)) / 20)
    readonly property real textScale: Math.max(Preferences.textScale, projector ? 1.3 : 1)
    readonly property real textUnit: unit * textScale

    readonly property int small: Math.round(16 * textUnit)
    readonly property int body: Math.round(19 * textUnit)
    readonly property int large: Math.round(24 * textUnit)
    readonly property int title: Math.round(32 * unit * Math.sqrt(textScale))
    readonly property int display: Math.round(64 * unit)

    readonly property int stroke: Math.max(plain ? 2 : 1, Math.round(unit))
    readonly property int tight: Math.round(4 * unit)
    readonly property int gap: Math.round(9 * unit)
    readonly property int margin: Math.round(18 * unit)
    readonly property int radius: Math.round(4 * unit)
    readonly property int control: Math.round(36 * textUnit)
    readonly property int sidePanel: Math.round(Math.min(0.4 * window.width, 310 * textUnit))
    readonly property int seatPanel: Math.round(Math.min(0.24 * window.width, 232 * textUnit))
    readonly property int column: Math.round(800 * textUnit)
    readonly property int cardWidth: Math.round(272 * textUnit)

    function inkOn(ground: color): color {
        return 0.3 * ground.r + 0.59 * ground.g + 0.11 * ground.b > 0.52 ? ink : light;
    }

    function colourOfGain(gain: int): color {
        return gain > 0 ? green : gain < 0 ? rubric : softInk;
    }
}

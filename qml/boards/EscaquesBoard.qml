import QtQuick
import Alfonsine

// The escaques board with its aspect lines. Its user adds the carriers, to give them what behaviour it likes.
BoardFrame {
    id: board

    required property Heavens heavens
    // The lines never leave the planets' rings, and only the part in view is drawn.
    readonly property rect rings: {
        const left = Math.max(150, 1000 * drawnPart.left);
        const top = Math.max(166, 1000 * drawnPart.top);
        return Qt.rect(left, top, Math.min(850, 1000 * drawnPart.right) - left, Math.min(866, 1000 * drawnPart.bottom) - top);
    }

    boardSize: Qt.size(1000, 1000)
    picture: "board/escaques"
    Accessible.role: Accessible.Pane
    Accessible.name: qsTr("The escaques board")

    AspectLines {
        x: Math.round(board.unit * part.x)
        y: Math.round(board.unit * part.y)
        width: Math.round(board.unit * part.width)
        height: Math.round(board.unit * part.height)
        part: board.rings
        heavens: board.heavens
    }
}

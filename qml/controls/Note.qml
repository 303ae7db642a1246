import QtQuick
import Alfonsine

Words {
    color: Theme.softInk
    font.pixelSize: Theme.small
}

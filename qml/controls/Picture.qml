import QtQuick
import Alfonsine

Art {
    plain: Theme.plain
}

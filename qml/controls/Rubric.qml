import QtQuick
import Alfonsine

Words {
    color: Theme.rubric
    font.pixelSize: Theme.large
    font.weight: Font.DemiBold
    Accessible.role: Accessible.Heading
}

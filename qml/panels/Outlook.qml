pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import Alfonsine

// What each of the seven values would win or lose; where a planet may move less than the throw, also the choice.
ColumnLayout {
    id: outlook

    readonly property EscaquesScene scene: Desk.table.escaques
    property bool showsOdds: true

    spacing: 0

    RowLayout {
        spacing: 2

        Repeater {
            model: outlook.scene.outlook
            delegate: T.Button {
                id: prospect

                required property int spaces
                required property int gain
                required property string gainText
                required property string sign
                required property bool choosable
                required property string description

                Layout.fillWidth: true
                Layout.preferredWidth: 1
                implicitHeight: implicitContentHeight + Theme.tight
                enabled: choosable
                focusPolicy: Qt.TabFocus
                text: spaces
                Accessible.name: description
                Accessible.onPressAction: if (enabled) clicked()
                onClicked: Desk.table.flow.advance(spaces)

                background: Leaf {
                    gilded: prospect.choosable

                    FocusRing {
                        visible: prospect.visualFocus
                    }
                }
                contentItem: ColumnLayout {
                    spacing: 0

                    Note {
                        Layout.alignment: Qt.AlignHCenter
                        text: prospect.spaces
                        Accessible.ignored: true
                    }
                    Picture {
                        Layout.alignment: Qt.AlignHCenter
                        implicitWidth: Theme.body
                        implicitHeight: Theme.body
                        name: "symbols/" + prospect.sign
                    }
                    Words {
                        Layout.fillWidth: true
                        visible: outlook.showsOdds
                        horizontalAlignment: Text.AlignHCenter
                        text: prospect.gainText
                        color: Theme.colourOfGain(prospect.gain)
                        font.weight: Font.Bold
                        fontSizeMode: Text.HorizontalFit
                        wrapMode: Text.NoWrap
                        Accessible.ignored: true
                    }
                }
            }
        }
    }
    Note {
        Layout.fillWidth: true
        visible: outlook.showsOdds
        text: qsTr("What each throw brings; the mean is %1.").arg(outlook.scene.meanGain)
    }
}

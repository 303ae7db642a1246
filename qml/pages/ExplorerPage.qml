pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

PageFrame {
    id: page

    property int tab: 0
    // With large text there is room for only one panel, so the lore takes a tab of its own.
    readonly property bool narrow: width < 3.3 * Theme.sidePanel

    title: qsTr("Explore the heavens")
    tools: [
        ZoomButtons {
            frame: board
        },
        SavePictureButton {
            name: "escaques"
            save: file => orrery.savePicture(file)
        },
        InkButton {
            text: qsTr("Play from here")
            visible: !Shell.kiosk
            onClicked: Desk.playFromSky(orrery.position())
        }
    ]

    Orrery {
        id: orrery
    }
    Guidebook {
        id: guide
    }
    RowLayout {
        anchors.fill: parent
        spacing: 0

        Scroller {
            Layout.fillHeight: true
            Layout.preferredWidth: Math.round(0.86 * Theme.sidePanel)
            visible: !page.narrow
            inset: Theme.gap

            LorePanel {
                guide: guide
            }
        }
        OrreryBoard {
            id: board
            objectName: "board"
            Layout.fillWidth: true
            Layout.fillHeight: true
            orrery: orrery
            guide: guide
            focus: true
            onHandled: sky.running = ""
        }
        Scroller {
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.sidePanel

            Segments {
                Layout.fillWidth: true
                labels: [qsTr("Sky"), qsTr("Aspects"), qsTr("Is it fair?"), page.narrow ? qsTr("What is it?") : ""]
                current: page.tab
                onChosen: index => page.tab = index
            }
            SkyPanel {
                id: sky
                visible: page.tab === 0
                orrery: orrery
            }
            OnDemand {
                Layout.fillWidth: true
                active: page.tab === 1
                visible: active
                sourceComponent: ColumnLayout {
                    PairTable {
                        orrery: board.orrery
                    }
                    Note {
                        Layout.fillWidth: true
                        text: qsTr("Click a planet to tint each sign by what entering it would win or cost.")
                    }
                }
            }
            FairnessPanel {
                visible: page.tab === 2
                orrery: orrery
            }
            LorePanel {
                visible: page.tab === 3
                guide: guide
            }
        }
    }
}

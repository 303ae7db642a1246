pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Alfonsine

FocusScope {
    id: page

    focus: true

    Library {
        id: library
    }
    Picture {
        id: band
        width: parent.width
        height: Theme.gap + Theme.tight
        name: "band"
    }
    Scroller {
        id: scroller
        anchors.fill: parent
        anchors.topMargin: band.height
        inset: Theme.margin + Theme.tight
        widest: 6 * Theme.cardWidth
        focus: true

        RowLayout {
            spacing: 2 * Theme.margin

            ColumnLayout {
                spacing: Theme.gap

                RowLayout {
                    Rubric {
                        Layout.fillWidth: true
                        text: qsTr("Alfonsine")
                        font.pixelSize: Theme.display
                    }
                    MenuButton {}
                }
                Words {
                    Layout.fillWidth: true
                    Layout.topMargin: -Theme.gap
                    text: qsTr("Dice, tables and the games of the heavens, from the Book of Games that King Alfonso the Wise had made in Seville in 1283.")
                }
                Flow {
                    Layout.fillWidth: true
                    spacing: Theme.tight

                    Jump {
                        text: qsTr("Dice")
                        target: dice
                    }
                    Jump {
                        text: qsTr("Tables")
                        target: tables
                    }
                    Jump {
                        text: qsTr("Astronomy")
                        target: astronomy
                    }
                    InkButton {
                        text: qsTr("Explore the heavens")
                        onClicked: Desk.go("Explorer", "")
                    }
                    InkButton {
                        text: qsTr("The classroom")
                        onClicked: Desk.go("Classroom", "")
                    }
                }
            }
            Picture {
                implicitWidth: Math.round(Math.min(0.36 * page.width, 470 * Theme.unit))
                implicitHeight: Math.round(implicitWidth / 2.4)
                name: "ornament/king"
                Accessible.role: Accessible.Graphic
                Accessible.name: qsTr("King Alfonso dictates the book to a scribe")
            }
        }
        Unfinished {}
        Section {
            id: dice
            view: scroller
            title: qsTr("The Book of Dice")
            words: qsTr("Games of luck, with the odds on the table")

            Repeater {
                model: Trickle {
                    sourceModel: library.dice
                    atOnce: 12
                    step: 2
                }
                delegate: GameCard {}
            }
        }
        Section {
            id: tables
            view: scroller
            title: qsTr("The Book of Tables")
            words: qsTr("Backgammon’s elder kin, where wit meets luck")

            Repeater {
                model: Trickle {
                    sourceModel: library.tables
                    step: 2
                }
                delegate: GameCard {}
            }
        }
        Section {
            id: astronomy
            view: scroller
            title: qsTr("The Heavens")
            words: qsTr("Two games for seven planets, and their boards to explore")

            Repeater {
                model: Trickle {
                    sourceModel: library.astronomy
                    step: 2
                }
                delegate: GameCard {}
            }
            Card {
                id: orrery
                picture: "diagram/escaques"
                name: qsTr("Explore the heavens")
                words: qsTr("Drag the planets, run the orrery, or set the sky of any day.")
                onOpened: Desk.go("Explorer", "")

                CardButton {
                    text: qsTr("Explore")
                    subject: orrery.name
                    primary: true
                    onClicked: orrery.opened()
                }
            }
            Card {
                id: sevenSides
                picture: "diagram/astronomical-tables"
                name: qsTr("Explore the seven sides")
                words: qsTr("Place men freely, and see who is within whose reach.")
                onOpened: Desk.setUpPosition("astronomical-tables")

                CardButton {
                    text: qsTr("Explore")
                    subject: sevenSides.name
                    primary: true
                    onClicked: sevenSides.opened()
                }
            }
        }
    }

    component Jump: InkButton {
        required property Item target

        onClicked: {
            target.nextItemInFocusChain().forceActiveFocus(visualFocus ? Qt.TabFocusReason : Qt.MouseFocusReason);
            scroller.scrollTo(target.y);
        }
    }
}

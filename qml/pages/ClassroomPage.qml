pragma ComponentBehavior: Bound

import QtQuick
import Alfonsine

PageFrame {
    title: qsTr("The classroom")
    subtitle: qsTr("Only counters are ever played for")

    Syllabus {
        id: syllabus
    }
    Scroller {
        id: scroller

        anchors.fill: parent
        inset: Theme.margin
        widest: 6 * Theme.cardWidth
        focus: true

        Section {
            view: scroller
            title: qsTr("Lessons")
            words: qsTr("Each can be taught from the front, with no preparation")

            Repeater {
                model: syllabus.lessons
                delegate: Card {
                    id: card

                    required property string lesson
                    required property string summary
                    required facts

                    words: summary
                    onOpened: Desk.go("Lesson", lesson)

                    CardButton {
                        text: qsTr("Open")
                        subject: card.name
                        primary: true
                        onClicked: card.opened()
                    }
                    CardButton {
                        text: qsTr("For the teacher…")
                        subject: card.name
                        onClicked: {
                            const page = { "lesson": card.lesson, "title": card.name };
                            Shell.ask(qsTr("For the teacher"), qsTr("This page holds the answers. Make sure that the class cannot see the screen."),
                                      qsTr("Show it"), () => Shell.open("TeacherSheet", page));
                        }
                    }
                }
            }
        }
        Section {
            view: scroller
            title: qsTr("Tools")

            Card {
                id: laboratory
                picture: "games/mayores"
                name: qsTr("The laboratory")
                words: qsTr("Predict, throw ten million times, and catch a loaded die.")
                onOpened: Desk.go("Laboratory", "")

                CardButton {
                    text: qsTr("Open")
                    subject: laboratory.name
                    primary: true
                    onClicked: laboratory.opened()
                }
            }
            Card {
                id: tournament
                picture: "games/par-con-as"
                name: qsTr("A class tournament")
                words: qsTr("For up to 64, singly or in teams. Any game for two offers a knockout under “Set up”.")
                onOpened: begin("riffa", SetupForm.KnockoutRounds)

                function begin(game: string, mode: int) {
                    Desk.setUp(game);
                    Desk.form.mode = mode;
                }

                CardButton {
                    text: qsTr("A knockout")
                    subject: tournament.name
                    primary: true
                    onClicked: tournament.opened()
                }
                CardButton {
                    text: qsTr("Sudden death")
                    subject: tournament.name
                    onClicked: tournament.begin("par-con-as", SetupForm.SuddenDeath)
                }
                CardButton {
                    text: qsTr("Clear all names…")
                    visible: !Shell.kiosk
                    subject: tournament.name
                    onClicked: Shell.open("ForgetNames", {})
                }
            }
            Card {
                id: kits
                picture: "diagram/el-mundo"
                name: qsTr("Things to print")
                words: qsTr("Boards, men, rules, worksheets and the seven-sided die, as PDF.")
                onOpened: Shell.open("PrintSheet", {})

                CardButton {
                    text: qsTr("Choose…")
                    subject: kits.name
                    primary: true
                    onClicked: kits.opened()
                }
            }
        }
    }
}

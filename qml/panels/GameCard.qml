import QtQuick
import Alfonsine

Card {
    id: card

    required property string game
    required property string tagline
    required facts
    required wit

    picture: "games/" + game
    words: tagline
    onOpened: Desk.play(game)

    CardButton {
        text: qsTr("Play")
        subject: card.name
        primary: true
        onClicked: Desk.play(card.game)
    }
    CardButton {
        text: qsTr("Set up")
        subject: card.name
        onClicked: Desk.setUp(card.game)
    }
    CardButton {
        text: qsTr("Learn")
        subject: card.name
        onClicked: Desk.go("Lesson", card.game)
    }
    CardButton {
        text: qsTr("Rules")
        subject: card.name
        onClicked: Shell.read(card.game, [])
    }
}

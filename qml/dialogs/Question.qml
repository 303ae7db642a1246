import QtQuick
import QtQuick.Layouts
import Alfonsine

// Without `yes` it only tells.
Sheet {
    id: question

    required property string words
    property string yes: ""
    property var act: null

    buttons: [
        InkButton {
            text: question.yes
            primary: true
            visible: question.yes !== ""
            onClicked: {
                question.close();
                question.act.call(null);
            }
        },
        InkButton {
            text: question.yes ? qsTr("Cancel") : qsTr("Very well")
            onClicked: question.close()
            Component.onCompleted: forceActiveFocus(Qt.TabFocusReason)
        }
    ]

    Words {
        Layout.fillWidth: true
        text: question.words
    }
}

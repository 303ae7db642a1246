import QtQuick
import QtQuick.Layouts
import Alfonsine

// Sets the planets to the real sky, or runs them as the game would.
ColumnLayout {
    id: panel

    required property Orrery orrery
    // "time", "turns", or empty when nothing is running.
    property string running: ""
    // The middle of the fine slider.
    property real anchorDay: 0

    function jump(typed: string) {
        running = "";
        if (typed)
            orrery.typeDate(typed);
        else
            orrery.setToday();
        anchorDay = orrery.day;
    }

    function toggle(what: string) {
        running = running === what ? "" : what;
    }

    spacing: Theme.tight
    Component.onCompleted: anchorDay = orrery.day

    FrameAnimation {
        running: panel.running !== ""
        onTriggered: {
            const pace = Math.min(frameTime, 0.1) * Math.pow(10, speed.value);
            if (panel.running === "turns") {
                panel.orrery.run(0.6 * pace);
            } else {
                panel.orrery.setDay(panel.orrery.day + 12 * pace);
                panel.anchorDay = panel.orrery.day;
            }
        }
    }

    Rubric {
        text: qsTr("The real sky")
    }
    Field {
        id: date

        // Through a property, so that a mistyped date stays to be mended.
        readonly property string shown: panel.orrery.realSky ? panel.orrery.date : ""

        Layout.fillWidth: true
        label: qsTr("Date")
        placeholderText: qsTr("A date, such as 1 June 1252")
        text: shown
        maximumLength: 100
        onAccepted: if (text) panel.jump(text)
    }
    Note {
        Layout.fillWidth: true
        visible: text !== ""
        text: panel.orrery.problem || (panel.orrery.realSky ? panel.orrery.calendar + "\n" + panel.orrery.retrograde : "")
        color: panel.orrery.problem ? Theme.rubric : Theme.ink
        Accessible.role: Accessible.AlertMessage
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.tight

        Preset {
            text: qsTr("Today")
            onClicked: panel.jump("")
        }
        Preset {
            text: qsTr("Alfonso’s accession")
            onClicked: panel.jump("1252-06-01")
        }
        Preset {
            text: qsTr("The year of the book")
            onClicked: panel.jump("1283-01-01")
        }
        Preset {
            text: qsTr("Your birthday")
            onClicked: {
                panel.running = "";
                date.clear();
                date.forceActiveFocus();
                Shell.noticed(qsTr("Type the day on which you were born, and press Enter."));
            }
        }
    }
    Note {
        text: qsTr("The centuries")
    }
    InkSlider {
        Layout.fillWidth: true
        label: qsTr("The centuries")
        from: panel.orrery.firstDay
        to: panel.orrery.lastDay
        stepSize: 3652
        value: panel.orrery.day
        onMoved: {
            panel.orrery.setDay(Math.round(value));
            panel.anchorDay = panel.orrery.day;
        }
    }
    Note {
        text: qsTr("A year either way")
    }
    InkSlider {
        objectName: "scrubber"
        Layout.fillWidth: true
        label: qsTr("A year either way")
        from: -365
        to: 365
        stepSize: 1
        value: panel.orrery.day - panel.anchorDay
        onMoved: {
            panel.running = "";
            panel.orrery.setDay(Math.round(panel.anchorDay + value));
        }
    }
    Note {
        Layout.fillWidth: true
        text: qsTr("These are modern calculations, seen from the Earth, and not the king’s own tables. The dots are each planet’s trail: a loop shows it turning back.")
    }
    Rubric {
        text: qsTr("In motion")
    }
    Flow {
        Layout.fillWidth: true
        spacing: Theme.tight

        Preset {
            text: qsTr("Let time run")
            checked: panel.running === "time"
            onClicked: panel.toggle("time")
        }
        Preset {
            text: qsTr("Run the orrery")
            checked: panel.running === "turns"
            onClicked: panel.toggle("turns")
        }
        Preset {
            text: qsTr("Back to the starts")
            onClicked: {
                panel.running = "";
                panel.orrery.goHome();
            }
        }
    }
    RowLayout {
        Note {
            text: qsTr("Slow")
        }
        InkSlider {
            id: speed
            Layout.fillWidth: true
            label: qsTr("Speed")
            from: -0.6
            to: 1.4
            stepSize: 0.1
        }
        Note {
            text: qsTr("Fast")
        }
    }
    Note {
        Layout.fillWidth: true
        text: qsTr("The orrery moves every planet by the same number of spaces, so the Moon, with 12 to its ring, goes round seven times while Saturn, with 84, goes once.")
    }

    component Preset: InkButton {
        implicitHeight: Math.round(0.85 * Theme.control)
        horizontalPadding: Theme.gap
        font.pixelSize: Theme.small
    }
}

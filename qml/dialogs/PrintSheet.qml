import QtQuick
import QtQuick.Layouts
import Alfonsine

Sheet {
    id: sheet

    title: qsTr("Things to print")
    buttons: InkButton {
        text: syllabus.printing ? qsTr("Making the PDF…") : qsTr("Save as PDF…")
        primary: true
        enabled: !syllabus.printing
        onClicked: Shell.chooseNewFile(syllabus.sheetFiles[what.currentIndex], ["pdf"],
                                       file => syllabus.writePdf(what.currentIndex, paper.current === 1, ink.current === 1, file))
    }

    Syllabus {
        id: syllabus
        onPrinted: failure => Shell.reportSaving(failure)
    }
    Chooser {
        id: what
        Layout.fillWidth: true
        label: qsTr("What to print")
        model: syllabus.sheets
    }
    Note {
        Layout.fillWidth: true
        text: qsTr("A game comes with its rules on one page and, if it has them, its board on four and its pieces. A worksheet is followed by its answers and the teacher’s page.")
    }
    Segments {
        id: paper
        Layout.fillWidth: true
        labels: [qsTr("A4"), qsTr("Letter")]
        onChosen: index => current = index
    }
    Segments {
        id: ink
        Layout.fillWidth: true
        labels: [qsTr("In colour"), qsTr("In outline, to save ink")]
        onChosen: index => current = index
    }
}

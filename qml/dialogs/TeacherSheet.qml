import QtQuick
import Alfonsine

Sheet {
    id: sheet

    required property string lesson

    breadth: Theme.column

    Syllabus {
        id: syllabus
        Component.onCompleted: openTeachersPage(sheet.lesson)
    }
    Entries {
        model: syllabus.teachersPage
    }
}

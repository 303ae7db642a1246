import QtQuick
import QtQuick.Dialogs
import Alfonsine

FileDialog {
    // The name to save under; without one, a file is to be opened.
    property string suggestion: ""
    required property var act

    title: suggestion ? qsTr("Save") : qsTr("Open")
    fileMode: suggestion ? FileDialog.SaveFile : FileDialog.OpenFile
    defaultSuffix: suggestion ? selectedNameFilter.extensions[0] ?? "" : ""
    currentFolder: Desk.folder
    onAccepted: {
        Desk.folder = currentFolder;
        act.call(null, selectedFile);
        destroy();
    }
    onRejected: destroy()
    Component.onCompleted: {
        if (suggestion)
            selectedFile = currentFolder + "/" + suggestion;
        open();
    }
}

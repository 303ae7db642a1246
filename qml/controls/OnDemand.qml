import QtQuick

// A Loader for bound components, which the Loader of Qt 6.4 cannot make.
FocusScope {
    id: slot

    property bool active: true
    property alias sourceComponent: maker.delegate
    property Item item: null

    implicitWidth: item ? item.implicitWidth : 0
    implicitHeight: item ? item.implicitHeight : 0

    Repeater {
        id: maker

        model: slot.active ? 1 : 0
        onItemAdded: (index, item) => {
            item.width = Qt.binding(() => slot.width);
            item.height = Qt.binding(() => slot.height);
            slot.item = item;
        }
        onItemRemoved: slot.item = null
    }
}

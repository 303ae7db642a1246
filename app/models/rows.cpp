#include "models/rows.h"

namespace alfonsine {

QHash<int, QByteArray> Rows::roleNames() const {
    QHash<int, QByteArray> names;
    for (int field = 0; field < fields_.propertyCount(); ++field)
        names[Qt::UserRole + field] = fields_.property(field).name();
    return names;
}

QVariant Rows::data(const QModelIndex& index, int role) const {
    return fields_.property(role - Qt::UserRole).readOnGadget(rowAt(index.row()));
}

void Rows::announceChanges(int row, const void* old) {
    QList<int> roles;
    for (int field = 0; field < fields_.propertyCount(); ++field)
        if (fields_.property(field).readOnGadget(old) != fields_.property(field).readOnGadget(rowAt(row)))
            roles << Qt::UserRole + field;
    if (!roles.isEmpty())
        emit dataChanged(index(row), index(row), roles);
}

} // namespace alfonsine

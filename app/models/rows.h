#pragma once

#include "models/properties.h"

#include <QAbstractListModel>
#include <QMetaProperty>
#include <QtQml/qqmlregistration.h>

namespace alfonsine {

/// A list model whose roles are the fields of a gadget.
class Rows : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Models belong to C++")
    Q_PROPERTY(int count READ rowCount NOTIFY countChanged)

public:
    QHash<int, QByteArray> roleNames() const override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    void countChanged();

protected:
    explicit Rows(const QMetaObject& fields) : fields_(fields) {}

    virtual const void* rowAt(int row) const = 0;
    void announceChanges(int row, const void* old);

private:
    const QMetaObject& fields_;
};

/// Rows keep their delegates when they are set anew, so QML animates a change rather than rebuilding.
template <class Row>
class RowsOf : public Rows {
public:
    RowsOf() : Rows(Row::staticMetaObject) {}

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return static_cast<int>(rows_.size()); }
    const QList<Row>& rows() const { return rows_; }

    void set(const QList<Row>& rows) {
        const int had = rowCount();
        const int wanted = static_cast<int>(rows.size());
        if (wanted < had) {
            beginRemoveRows({}, wanted, had - 1);
            rows_.resize(wanted);
            endRemoveRows();
        }
        for (int row = 0; row < std::min(had, wanted); ++row) {
            const Row old = std::exchange(rows_[row], rows[row]);
            announceChanges(row, &old);
        }
        if (wanted > had) {
            beginInsertRows({}, had, wanted - 1);
            rows_ = rows;
            endInsertRows();
        }
        if (wanted != had)
            emit countChanged();
    }

private:
    const void* rowAt(int row) const override { return &rows_.at(row); }

    QList<Row> rows_;
};

} // namespace alfonsine

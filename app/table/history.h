#pragma once

#include "table/session.h"

#include <QAbstractListModel>
#include <QtQml/qqmlregistration.h>

namespace alfonsine {

/// What has happened, newest first, in words that are made only when they are looked at.
class History : public QAbstractListModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the table")
    /// What has just happened, and why. It grows beat by beat.
    Q_PROPERTY(QString news READ news NOTIFY newsChanged)

public:
    explicit History(Session& session);

    QString news() const;
    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QHash<int, QByteArray> roleNames() const override;

signals:
    void newsChanged();

private:
    void follow();
    void reword();

    Session& session_;
    /// The actions before the newest that have anything to tell, oldest first.
    std::vector<size_t> told_;
    size_t latest_ = 0;
    size_t latestEvents_ = 0;
};

} // namespace alfonsine

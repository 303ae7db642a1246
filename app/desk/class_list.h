#pragma once

#include "models/rows.h"

#include <QUrl>

namespace alfonsine {

/// The names for a knockout or for sudden death, singly or in teams, as they will be used.
class ClassList : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the set-up form")
    SHOWN(QString, typed)
    SHOWN(int, teamSize)
    SHOWN(QStringList, entrants)
    /// Why the names cannot be used, or empty.
    SHOWN(QString, problem)

public:
    ClassList();

    Q_INVOKABLE void type(const QString& typed);
    Q_INVOKABLE void open(const QUrl& file);
    Q_INVOKABLE void setTeamSize(int size);

signals:
    void changed();

private:
    void read();
};

} // namespace alfonsine

#pragma once

#include "models/rows.h"

#include <QDir>
#include <QUrl>

namespace alfonsine {

struct FileRow {
    Q_GADGET
    ROLE(QString, name)
    ROLE(QString, path)
    ROLE(bool, isFolder)
};

/// The folder on show in the file dialog. It opens where the last one was left.
class Folder : public QObject {
    Q_OBJECT
    QML_ELEMENT
    ROWS(FileRow, entries)
    /// The user's own folders, and removable drives.
    ROWS(FileRow, places)
    SHOWN(QString, path)

public:
    explicit Folder(QObject* parent = nullptr);

    /// Lists only folders, and files with these endings.
    Q_INVOKABLE void showFiles(const QStringList& endings);
    /// Goes to the folder that a name or a path means, and tells whether there is one.
    Q_INVOKABLE bool enter(const QString& typed);
    /// The file that a name or a path means. It is given `ending` unless it has one of those on show.
    Q_INVOKABLE QUrl fileNamed(const QString& typed, const QString& ending) const;
    Q_INVOKABLE static bool exists(const QUrl& file);

signals:
    void changed();

private:
    QString resolve(QString typed) const;

    QDir folder_;
};

} // namespace alfonsine

#pragma once

#include "desk/rulebook.h"
#include "models/worker.h"

#include <QUrl>

namespace alfonsine {

struct LessonRow {
    Q_GADGET
    ROLE(QString, lesson)
    ROLE(QString, name)
    ROLE(QString, summary)
    ROLE(QString, picture)
    ROLE(QString, facts)
};

/// The classroom's contents: its lessons, their pages for teachers, and all that can be printed.
class Syllabus : public QObject {
    Q_OBJECT
    QML_ELEMENT
    ROWS(LessonRow, lessons)
    ROWS(EntryRow, teachersPage)
    /// The names of what can be printed, and the names of their files.
    SHOWN(QStringList, sheets)
    SHOWN(QStringList, sheetFiles)
    SHOWN(bool, printing)

public:
    explicit Syllabus(QObject* parent = nullptr);

    Q_INVOKABLE void openTeachersPage(const QString& lesson);
    Q_INVOKABLE void writePdf(int sheet, bool letter, bool outline, const QUrl& file);

signals:
    void changed();
    /// With the reason if it failed.
    void printed(const QString& failure);

private:
    void list();

    Worker printer_;
};

} // namespace alfonsine

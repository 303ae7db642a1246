#include "classroom/syllabus.h"

#include "classroom/lesson.h"
#include "desk/preferences.h"
#include "print/kit.h"
#include "text/book.h"
#include "text/problems.h"

#include <QSettings>

namespace alfonsine {

Syllabus::Syllabus(QObject* parent) : QObject(parent) {
    list();
    Preferences::onNewLanguage(this, &Syllabus::list);
}

void Syllabus::list() {
    QList<LessonRow> rows;
    sheets_ = QStringList{tr("The seven-sided die: a spinner and a net")};
    sheetFiles_ = QStringList{"seven-sided-die"};
    for (const Lesson& lesson : allLessons()) {
        const int reached = QSettings().value("lessons/" + lesson.id).toInt();
        rows << LessonRow{lesson.id, lesson.title, lesson.summary, lesson.picture,
                          reached == 0 ? tr("%1 min").arg(lesson.minutes)
                                       : tr("%1 min · left at step %2").arg(lesson.minutes).arg(reached + 1)};
        sheets_ << tr("Worksheet: %1").arg(lesson.title);
        sheetFiles_ << "lesson-" + lesson.id;
    }
    for (const text::Page& page : text::allPages()) {
        sheets_ << tr("Game: %1").arg(page.name);
        sheetFiles_ << page.id;
    }
    lessons_.set(rows);
    emit changed();
}

void Syllabus::openTeachersPage(const QString& lesson) {
    QList<EntryRow> rows;
    for (const text::Entry& entry : loadLesson(lesson).teacher)
        rows << EntryRow{entry.heading, entry.text};
    teachersPage_.set(rows);
}

void Syllabus::writePdf(int sheet, bool letter, bool outline, const QUrl& file) {
    printing_ = true;
    emit changed();
    const print::Stock stock = {letter ? QPageSize::Letter : QPageSize::A4, outline};
    printer_.start(
        [sheet, stock, id = sheetFiles_.at(sheet), path = file.toLocalFile()](const Worker::Line&) {
            return text::attempt([&] {
                if (sheet == 0)
                    print::writeSevenSidedDie(stock, path);
                else if (id.startsWith("lesson-"))
                    print::writeWorksheet(id.section('-', 1), stock, path);
                else
                    print::writeGameKit(id, stock, path);
            });
        },
        [this](const QString& failure) {
            printing_ = false;
            emit changed();
            emit printed(failure);
        });
}

} // namespace alfonsine

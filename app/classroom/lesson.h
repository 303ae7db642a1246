#pragma once

#include "engine/record/record.h"
#include "text/page.h"

#include <QJsonObject>

namespace alfonsine {

/// A lesson, or a game's guided example, in the present language. docs/lesson-files.md describes the files.
struct Lesson {
    struct Choice {
        QString text;
        QString reply;
        bool right = false;
    };

    struct Step {
        QString title;
        QString text;
        QString then;
        QList<Choice> choices;
        std::vector<Action> actions;
        /// The step that put on show what this one shows.
        int stage = 0;
        bool odds = false;
        /// As written, for what it puts on show.
        QJsonObject source;
    };

    QString id;
    QString title;
    QString summary;
    QString picture;
    int order = 0;
    int minutes = 0;
    QList<Step> steps;
    QList<text::Entry> teacher;
    /// Questions as headings, with their answers.
    QList<text::Entry> worksheet;

    /// The game on show at a step, with every action from its start to the end of that step.
    Record scriptUpTo(int step) const;
};

/// The id of a lesson or of a game. Throws `text::Failure` if there is none.
Lesson loadLesson(const QString& id);
/// In their order; guided examples are not among them.
QList<Lesson> allLessons();

} // namespace alfonsine

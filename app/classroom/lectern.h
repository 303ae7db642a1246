#pragma once

#include "classroom/lesson.h"
#include "table/table.h"

#include <QPointer>

namespace alfonsine {

struct ChoiceRow {
    Q_GADGET
    ROLE(QString, words)
    /// Empty until it has been picked, or the answer revealed.
    ROLE(QString, reply)
    ROLE(bool, correct)
    ROLE(int, hands)
};

/// Runs a lesson step by step, and keeps the table to its script.
class Lectern : public QObject {
    Q_OBJECT
    QML_ELEMENT
    ROWS(ChoiceRow, choices)
    SHOWN(QString, title)
    SHOWN(int, step)
    SHOWN(int, steps)
    SHOWN(QString, heading)
    SHOWN(QString, words)
    /// What follows from the step once it is done, or a nudge after a wrong move.
    SHOWN(QString, outcome)
    /// "picture", "table", "lab" or "sky"; and a number that changes whenever it is set anew.
    SHOWN(QString, stage)
    SHOWN(int, staging)
    SHOWN(QString, picture)
    SHOWN(QStringList, sources)
    SHOWN(bool, grid)
    SHOWN(QString, date)
    SHOWN(bool, oddsShown)
    /// The learner has something to do at the table.
    SHOWN(bool, acting)
    /// The game that a guided example leads on to, or empty.
    SHOWN(QString, game)

public:
    using QObject::QObject;

    /// Opens a lesson where it was left.
    Q_INVOKABLE void open(const QString& id, alfonsine::Table* table);
    Q_INVOKABLE void goTo(int step);
    Q_INVOKABLE void pick(int choice);
    Q_INVOKABLE void countHands(int choice, int hands);
    /// Shows the answer, what the actions lead to, and the odds.
    Q_INVOKABLE void reveal();

signals:
    void changed();

private:
    void setTable(bool done);
    void follow();
    void describe();
    const Lesson::Step& now() const { return lesson_.steps[step_]; }
    bool isFree() const { return lesson_.steps[now().stage].source["free"].toBool(); }

    Lesson lesson_;
    QPointer<Table> table_;
    std::optional<Playthrough> script_;
    int picked_ = -1;
    bool revealed_ = false;
    bool strayed_ = false;
    QMap<int, QMap<int, int>> hands_;
};

} // namespace alfonsine

#pragma once

#include "models/rows.h"

namespace alfonsine {

struct RuleRow {
    Q_GADGET
    ROLE(QString, words)
    /// As `text::Source`, and its name.
    ROLE(int, source)
    ROLE(QString, mark)
    /// The option under which alone it holds, if any; and whether that is the one being played.
    ROLE(QString, condition)
    ROLE(bool, inForce)
};

struct ExampleRow {
    Q_GADGET
    /// Only on the first throw of each example.
    ROLE(QString, heading)
    ROLE(QList<int>, pips)
    ROLE(int, faces)
    ROLE(QString, words)
};

struct EntryRow {
    Q_GADGET
    ROLE(QString, heading)
    ROLE(QString, words)
};

/// A page of the book: a game's rules, or "sources", or "glossary".
class Rulebook : public QObject {
    Q_OBJECT
    QML_ELEMENT
    ROWS(RuleRow, rules)
    ROWS(ExampleRow, examples)
    /// The paragraphs of a reference page, or how a game's readings differ.
    ROWS(EntryRow, entries)
    SHOWN(QString, game)
    SHOWN(QString, name)
    SHOWN(QString, folio)
    SHOWN(QString, family)
    SHOWN(QString, introduction)

public:
    using QObject::QObject;

    /// `options` are those being played, as NAME=VALUE; with none, every rule is in force.
    Q_INVOKABLE void turnTo(const QString& page, const QStringList& options);
    /// A cell of Panquist's table.
    Q_INVOKABLE static QString payment(int point, int stakes, bool mirroredTable);

signals:
    void changed();
};

} // namespace alfonsine

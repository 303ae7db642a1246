#pragma once

#include <QList>
#include <QString>

namespace alfonsine::text {

/// Whose word a rule rests on.
enum class Source { Book, Retelling, Reconstruction };

struct Rule {
    Source source;
    QString text;
    /// "name=value" if the rule holds only under that option; empty if it always does.
    QString when = {};
};

/// Throws that play one whole hand. The engine replays and narrates them, so they cannot contradict the rules.
struct Example {
    QString throws;
    QString when = {};
};

/// Everything that the program says about one game.
struct Page {
    QString id;
    QString name;
    QString folio;
    /// One line for the library: what the game is like.
    QString tagline;
    QString introduction;
    int minutes;
    /// From 0, all luck, to 4, mostly wit.
    int wit;
    QList<Rule> rules;
    QList<Example> examples = {};
};

struct ValueWording {
    QString value;
    QString label;
    QString meaning;
};

/// How an option is shown. Numeric options have no `values`.
struct OptionWording {
    QString label;
    QString meaning;
    QList<ValueWording> values = {};
};

/// A headed paragraph of the Sources or Glossary page.
struct Entry {
    QString heading;
    QString text;
};

QList<Page> dicePages();
QList<Page> tablesPages();
QList<Page> astronomyPages();
OptionWording optionWording(const QString& game, const QString& option);
QList<Entry> sources();
QList<Entry> glossary();

} // namespace alfonsine::text

#include "desk/rulebook.h"

#include "table/tray.h"
#include "text/book.h"

namespace alfonsine {

void Rulebook::turnTo(const QString& page, const QStringList& options) {
    const text::Page text = text::pageOf(page.toStdString());
    game_ = text.id;
    name_ = text.name;
    folio_ = text.folio;
    introduction_ = text.introduction;
    family_.clear();
    QList<RuleRow> rules;
    QList<ExampleRow> examples;
    QList<EntryRow> entries;
    if (game_.isEmpty()) {
        name_ = page == "sources" ? tr("Sources") : tr("Glossary");
        for (const text::Entry& entry : page == "sources" ? text::sources() : text::glossary())
            entries << EntryRow{entry.heading, entry.text};
    } else {
        const Game game(Setup::immediate(page.toStdString()));
        family_ = QString::fromStdString(toText(game.listing().family));
        for (const text::Rule& rule : text.rules)
            rules << RuleRow{rule.text, static_cast<int>(rule.source), text::sourceName(rule.source),
                             text::conditionLabel(page, rule.when),
                             rule.when.isEmpty() || options.isEmpty() || options.contains(rule.when)};
        for (const text::Example& example : text.examples) {
            QString heading = example.when.isEmpty() ? tr("A hand, throw by throw")
                                                     : tr("A hand: %1").arg(text::conditionLabel(page, example.when));
            for (const text::TellingThrow& thrown : text::workThrough(page, example))
                examples << ExampleRow{std::exchange(heading, {}), pipsOf(thrown.dice), game.turn().dice.faces,
                                       thrown.words};
        }
        if (!game.listing().readings().empty())
            for (const text::ValueWording& reading : text::optionWording(page, "reading").values)
                entries << EntryRow{reading.label, reading.meaning};
    }
    rules_.set(rules);
    examples_.set(examples);
    entries_.set(entries);
    emit changed();
}

QString Rulebook::payment(int point, int stakes, bool mirroredTable) {
    return text::paymentsFor(point, mirroredTable).at(stakes - 1).join(", ");
}

} // namespace alfonsine

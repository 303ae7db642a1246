#include "text/book.h"

#include "engine/dice/games.h"
#include "text/names.h"
#include "text/narrator.h"

namespace alfonsine::text {

namespace {

struct Book {
    Q_DECLARE_TR_FUNCTIONS(Book)
};

} // namespace

QString sourceName(Source source) {
    return QStringList{Book::tr("The book"), Book::tr("The retelling"), Book::tr("Reconstruction")}.at(
        static_cast<int>(source));
}

QString conditionLabel(const QString& game, const QString& condition) {
    for (const ValueWording& wording : optionWording(game, condition.section('=', 0, 0)).values)
        if (wording.value == condition.section('=', 1))
            return wording.label;
    return condition;
}

QList<TellingThrow> workThrough(const QString& game, const Example& example) {
    const Options options = example.when.isEmpty() ? Options() : parseOptions({example.when.toStdString()});
    Game hand(Setup::immediate(game.toStdString(), options));
    QList<TellingThrow> throws;
    for (const QString& written : example.throws.split(' ')) {
        const Throw dice = parseThrow(written.toStdString());
        std::vector<Event> events;
        hand.apply(dice, Events(events));
        throws << TellingThrow{dice, Narrator(hand, {standInName(0), standInName(1)}).tell(events)};
    }
    return throws;
}

std::array<QStringList, 4> paymentsFor(int point, bool mirroredTable) {
    std::array<QStringList, 4> throws;
    for (const Chance& chance : chancesOf({}))
        if (chance.dice.total() == point)
            throws.at(dice::panquistStakes(chance.dice, mirroredTable) - 1)
                << QString::fromStdString(toText(chance.dice));
    return throws;
}

QList<Page> allPages() {
    return dicePages() + tablesPages() + astronomyPages();
}

Page pageOf(std::string_view game) {
    for (const auto family : {astronomyPages, dicePages, tablesPages})
        for (const Page& page : family())
            if (page.id.toStdString() == game)
                return page;
    return {};
}

} // namespace alfonsine::text

#include "text/lore.h"

#include "engine/astronomy/heavens.h"
#include "text/names.h"

#include <QCoreApplication>

namespace alfonsine::text {
namespace {

struct LoreWords {
    Q_DECLARE_TR_FUNCTIONS(LoreWords)
};

} // namespace

Lore planetLore(Side planet) {
    const QStringList book = {
        LoreWords::tr("Saturn is black. He is a thin, bent and sorrowful old man, and he starts in Aquarius."),
        LoreWords::tr(
            "Jupiter is green. He is a man of middle age with a cheerful face, and he starts in Sagittarius."),
        LoreWords::tr("Mars is vermilion. He is a young warrior, red from head to foot, and he starts in Scorpio."),
        LoreWords::tr("The Sun is yellow. He is a young king who shines with gold, and he starts in Leo."),
        LoreWords::tr("Venus is violet. She is a young woman with long fair hair, and she starts in Taurus."),
        LoreWords::tr("Mercury is of many colours. He is a young man at his writing, and he starts in Virgo."),
        LoreWords::tr("The Moon is white. She is a young woman who holds the moon aloft, and she starts in Cancer."),
    };
    const QStringList general = {
        LoreWords::tr(
            "Saturn is the slowest planet that the naked eye can see: it takes about 29 years to go round the signs."),
        LoreWords::tr("Jupiter takes about twelve years to go round, and so spends about a year in each sign."),
        LoreWords::tr(
            "Mars goes round in a little under two years, and seems to turn back whenever the Earth overtakes it."),
        LoreWords::tr(
            "The Sun goes round in a year. It counted as a planet, a wanderer, because it moves among the stars."),
        LoreWords::tr("Venus is never far from the Sun, so it is seen only in the evening or in the morning."),
        LoreWords::tr("Mercury keeps closer still to the Sun, and seems to turn back about three times a year."),
        LoreWords::tr("The Moon is the swiftest: it goes round the signs in about 27 days."),
    };
    return {planetName(planet), book.at(planet), general.at(planet)};
}

QList<Attribute> attributesOf(Side planet) {
    return QList<QList<Attribute>>{
        {{LoreWords::tr("A black mantle drawn over his head"), {0.7, 0.2}},
         {LoreWords::tr("A hand to his cheek"), {0.26, 0.42}},
         {LoreWords::tr("A thin, stooped body, all but naked"), {0.44, 0.68}}},
        {{LoreWords::tr("An ultramarine coif"), {0.4, 0.1}},
         {LoreWords::tr("Green clothes"), {0.22, 0.86}},
         {LoreWords::tr("A book before him"), {0.68, 0.76}}},
        {{LoreWords::tr("Ancient Greek armour, all red"), {0.47, 0.74}},
         {LoreWords::tr("A drawn sword in his right hand"), {0.09, 0.3}},
         {LoreWords::tr("A severed head, held by the hair in his left"), {0.88, 0.92}}},
        {{LoreWords::tr("A crown"), {0.5, 0.08}},
         {LoreWords::tr("Robes of shining gold"), {0.5, 0.88}},
         {LoreWords::tr("A flowering branch in his right hand"), {0.1, 0.33}},
         {LoreWords::tr("A round apple in his left"), {0.9, 0.38}}},
        {{LoreWords::tr("A garland of roses on long fair hair"), {0.5, 0.05}},
         {LoreWords::tr("A comb in her right hand"), {0.1, 0.18}},
         {LoreWords::tr("A mirror in her left"), {0.9, 0.12}},
         {LoreWords::tr("A violet gown"), {0.5, 0.86}}},
        {{LoreWords::tr("Clothes of many colours"), {0.25, 0.88}},
         {LoreWords::tr("The book in which he writes"), {0.82, 0.66}}},
        {{LoreWords::tr("The moon, held above her head in both hands"), {0.62, 0.08}},
         {LoreWords::tr("White clothes"), {0.5, 0.88}}},
    }
        .at(planet);
}

Lore ringLore(Side planet) {
    return {
        LoreWords::tr("The heaven of %1").arg(planetName(planet)),
        LoreWords::tr(
            "This ring has %1 spaces, %2 to each sign. The real heavens have more divisions than would fit on a board.")
            .arg(astronomy::ringSize(planet))
            .arg(astronomy::numberOf(planet)),
        LoreWords::tr("All planets throw the same die, so the fewer spaces a ring has, the sooner its planet goes "
                      "round: this one in "
                      "about %n turn(s).",
                      nullptr, astronomy::ringSize(planet) / 4)};
}

Lore signLore(int sign) {
    const QStringList figures = {
        LoreWords::tr("Its figure is the ram."),           LoreWords::tr("Its figure is the bull."),
        LoreWords::tr("Its figure is the twins."),         LoreWords::tr("Its figure is the crab."),
        LoreWords::tr("Its figure is the lion."),          LoreWords::tr("Its figure is the maiden."),
        LoreWords::tr("Its figure is the scales."),        LoreWords::tr("Its figure is the scorpion."),
        LoreWords::tr("Its figure is the archer."),        LoreWords::tr("Its figure is the goat with a fish’s tail."),
        LoreWords::tr("Its figure is the water-carrier."), LoreWords::tr("Its figure is two fish.")};
    QString book = LoreWords::tr(
        "The book names the twelve signs and gives them the eighth heaven, but says nothing of each one.");
    for (Side planet = 0; planet < astronomy::planetCount; ++planet)
        if (astronomy::homeSigns[planet] == sign)
            book += ' ' + LoreWords::tr("One planet starts here, where it is stronger: %1.").arg(planetName(planet));
    return {
        signName(sign), book,
        figures.at(sign) + ' ' +
            LoreWords::tr("It is the part of the Sun’s yearly path from %1° to %2°, counted from the March equinox.")
                .arg(30 * sign)
                .arg(30 * sign + 30)};
}

Lore elementLore(int element) {
    return QList<Lore>{
        {LoreWords::tr("Fire"), LoreWords::tr("Fire is painted vermilion. The lines that part the signs end here."),
         LoreWords::tr("Fire was thought the lightest element, so its place was highest, just below the Moon.")},
        {LoreWords::tr("Air"), LoreWords::tr("Air is painted light violet, inside the fire."),
         LoreWords::tr("Air was thought to rise above water and earth, but not so high as fire.")},
        {LoreWords::tr("Water"), LoreWords::tr("Water is painted white, round the earth."),
         LoreWords::tr("Water was thought heavy, though less so than earth.")},
        {LoreWords::tr("Earth"), LoreWords::tr("The earth is a dun ball at the centre of everything."),
         LoreWords::tr("Medieval scholars knew that the earth is round. They thought that it stood still while the "
                       "heavens turned.")},
    }
        .at(element);
}

Lore escaquesLore() {
    return {LoreWords::tr("The cosmos on a board"),
            LoreWords::tr(
                "Four elements lie at the centre, seven heavens carry the planets, and an eighth holds the signs."),
            LoreWords::tr("Point at anything, or tab to it, to learn what it is. Drag a planet round its ring; turn "
                          "the wheel to zoom.")};
}

Lore sevenSidedLore(int space) {
    if (space == 0)
        return {
            LoreWords::tr("The seven-sided tables"),
            LoreWords::tr(
                "Each of the seven sides has seven spaces, and is painted with the figure and colour of its planet."),
            LoreWords::tr("Point at a space, or tab to it, to learn what it is. Turn the wheel to zoom.")};
    const QString planet = planetName((space - 1) / 7);
    if (space % 7 == 1)
        return {LoreWords::tr("Space %1: the start of %2").arg(space).arg(planet),
                LoreWords::tr("A player’s seven men begin together on the first space at the left of their side."),
                LoreWords::tr("In our reading of a damaged sentence, others pass over it without counting while its "
                              "owner has two men or more on it.")};
    return {LoreWords::tr("Space %1, on the side of %2").arg(space).arg(planet),
            LoreWords::tr("Men move to the right, round and round, and a man who stands alone can be captured."),
            LoreWords::tr("The numbers on the spaces are ours.")};
}

} // namespace alfonsine::text

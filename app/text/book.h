#pragma once

#include "engine/core/throw.h"
#include "text/page.h"

#include <QStringList>

namespace alfonsine::text {

/// The page of a game in the catalogue, in the present language.
Page pageOf(std::string_view game);
QList<Page> allPages();

QString sourceName(Source source);
/// The label of the option's value in "name=value".
QString conditionLabel(const QString& game, const QString& condition);

/// A throw of a worked example, with what the rules make of it.
struct TellingThrow {
    Throw dice;
    QString words;
};
QList<TellingThrow> workThrough(const QString& game, const Example& example);

/// Panquist's throws for one point, by the stakes that they take: four lists of throws such as "5-2-1".
std::array<QStringList, 4> paymentsFor(int point, bool mirroredTable);

} // namespace alfonsine::text

#pragma once

#include <QStringList>

/// Class lists, as teachers paste them or save them from a spreadsheet. Failures are thrown as `text::Failure`.
namespace alfonsine::files {

constexpr int longestName = 60;
constexpr qsizetype rosterBytes = 1 << 20;

/// The names, in order. Pupils who share a name are numbered, as "Ana" and "Ana (2)".
QStringList parseRoster(const QString& text);
QStringList readRoster(const QString& path);

} // namespace alfonsine::files

#pragma once

#include <QVariantList>

namespace alfonsine::files {

/// Rows of cells, the headings first.
using Spreadsheet = QList<QVariantList>;

/// As UTF-8 CSV, in which no cell of text can be taken for a formula.
QByteArray toCsv(const Spreadsheet& table);

} // namespace alfonsine::files

#pragma once

#include "print/paper.h"

/// The things that can be printed. Failures are thrown as `text::Failure`.
namespace alfonsine::print {

struct Stock {
    QPageSize::PageSizeId size = QPageSize::A4;
    bool outline = false;
};

/// A game's rules on one page and then, if it has them, its board at playable size and its men to cut out.
void writeGameKit(const QString& game, Stock stock, const QString& path);
/// The worksheet, and on pages of their own the answers and the teacher's notes.
void writeWorksheet(const QString& lesson, Stock stock, const QString& path);
/// A spinner that stands in for the seven-sided die, and the net of the prism.
void writeSevenSidedDie(Stock stock, const QString& path);
/// All of them, on A4 in colour.
void writeEverything(const QString& folder);

} // namespace alfonsine::print

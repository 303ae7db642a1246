#pragma once

#include "engine/catalogue/setup.h"

#include <QCommandLineParser>

namespace alfonsine::text {

/// A game as `--option` and `--seats` ask for it, in the window and on the command line alike.
Setup setupAskedFor(const QString& game, const QCommandLineParser& parser);

} // namespace alfonsine::text

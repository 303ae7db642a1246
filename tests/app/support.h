#pragma once

#include "engine/support.h"

#include <QJsonValue>
#include <QStringList>

QT_BEGIN_NAMESPACE
inline void PrintTo(const QString& text, std::ostream* out) { // NOLINT(readability-identifier-naming)
    *out << '"' << text.toStdString() << '"';
}
QT_END_NAMESPACE

namespace alfonsine::test {

/// A path in a folder that lasts as long as the test.
QString scratch(const QString& name);
QString scratchFile(const QString& name, const QByteArray& content);
QByteArray bytesOf(const QString& path);
QString builtProgram(const QString& name);

} // namespace alfonsine::test

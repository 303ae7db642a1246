#pragma once

#include "engine/record/file_format.h"

#include <QString>

/// Saved games on disk. Failures are thrown as `text::Failure` or `BadInput`.
namespace alfonsine::files {

/// Reads no more than one byte past `limit`, which is enough for the caller to refuse the file.
QByteArray read(const QString& path, qint64 limit);
/// Either the whole of `content` is written, or the old file is left as it was.
void write(const QString& path, const QByteArray& content);

Document load(const QString& path);

/// Random letters and digits from the system, for an id or a seed.
std::string randomToken();

} // namespace alfonsine::files

#include "files/files.h"

#include "text/problems.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>
#include <QUuid>

namespace alfonsine::files {
namespace {

struct Files {
    Q_DECLARE_TR_FUNCTIONS(Files)
};

} // namespace

QByteArray read(const QString& path, qint64 limit) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw text::Failure(
            Files::tr("“%1” could not be read: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
    return file.read(file.size() > 0 ? std::min(file.size(), limit + 1) : limit + 1);
}

void write(const QString& path, const QByteArray& content) {
    QSaveFile file(path);
    // Flushed by hand, so that a full disk is noticed before the old file is replaced.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit())
        throw text::Failure(
            Files::tr("“%1” could not be saved: %2.").arg(QDir::toNativeSeparators(path), file.errorString()));
}

Document load(const QString& path) {
    return loadDocument(read(path, limits::fileBytes).toStdString());
}

std::string randomToken() {
    return QUuid::createUuid().toString(QUuid::Id128).toStdString();
}

} // namespace alfonsine::files

#include "app/support.h"

#include "files/files.h"

#include <QCoreApplication>
#include <QDir>

namespace alfonsine::test {

QString scratch(const QString& name) {
    return QDir(qEnvironmentVariable("HOME")).filePath(name);
}

QString scratchFile(const QString& name, const QByteArray& content) {
    files::write(scratch(name), content);
    return scratch(name);
}

QByteArray bytesOf(const QString& path) {
    return files::read(path, limits::fileBytes);
}

QString builtProgram(const QString& name) {
    return QDir(QCoreApplication::applicationDirPath()).filePath(name);
}

} // namespace alfonsine::test

#include "desk/folder.h"

#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>
#include <QStorageInfo>

namespace alfonsine {

Folder::Folder(QObject* parent) : QObject(parent), folder_(QDir::home()) {
    QList<FileRow> places = {{tr("Home folder"), QDir::homePath(), true}};
    for (const auto kind :
         {QStandardPaths::DesktopLocation, QStandardPaths::DownloadLocation, QStandardPaths::DocumentsLocation})
        if (const QFileInfo place(QStandardPaths::writableLocation(kind));
            place.isDir() && place.filePath() != QDir::homePath())
            places << FileRow{place.fileName(), place.filePath(), true};
    folder_.cd(places.last().path);
    folder_.cd(QSettings().value("folder", ".").toString());

    static const QRegularExpression drive("^(/media/|/run/media/|/Volumes/|[A-Z]:/$)");
    for (const QStorageInfo& volume : QStorageInfo::mountedVolumes())
        if (volume.rootPath().contains(drive))
            places << FileRow{volume.displayName(), volume.rootPath(), true};
    places_.set(places);
}

void Folder::showFiles(const QStringList& endings) {
    folder_.setNameFilters(QStringList(endings).replaceInStrings(QRegularExpression("^"), "*."));
    enter(".");
}

QString Folder::resolve(QString typed) const {
    static const QRegularExpression home("^~(?=/|$)");
    return QDir::cleanPath(folder_.absoluteFilePath(typed.replace(home, QDir::homePath())));
}

bool Folder::enter(const QString& typed) {
    if (!QFileInfo(resolve(typed)).isDir())
        return false;
    folder_.setPath(resolve(typed));
    QList<FileRow> rows;
    for (const QFileInfo& entry : folder_.entryInfoList(QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot,
                                                        QDir::DirsFirst | QDir::IgnoreCase | QDir::LocaleAware))
        rows << FileRow{entry.fileName(), entry.filePath(), entry.isDir()};
    entries_.set({});
    entries_.set(rows);
    path_ = QDir::toNativeSeparators(folder_.path());
    QSettings().setValue("folder", folder_.path());
    emit changed();
    return true;
}

QUrl Folder::fileNamed(const QString& typed, const QString& ending) const {
    const bool ended = ending.isEmpty() || QDir::match(folder_.nameFilters(), QFileInfo(typed).fileName());
    return QUrl::fromLocalFile(resolve(ended ? typed : typed + '.' + ending));
}

bool Folder::exists(const QUrl& file) {
    return QFileInfo::exists(file.toLocalFile());
}

} // namespace alfonsine

#pragma once

#include "engine/record/file_format.h"
#include "models/rows.h"
#include "models/worker.h"

#include <QDir>
#include <QLockFile>
#include <QThreadPool>

namespace alfonsine {

struct KeptRow {
    Q_GADGET
    ROLE(QString, path)
    ROLE(QString, game)
    ROLE(QString, title)
    ROLE(QString, detail)
    ROLE(bool, finished)
};

/// Autosaves: one file for each game or knockout, kept until it is discarded or, if a game, finished and left.
/// A lock beside the file keeps another copy of the program from writing to it.
class Shelf : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the desk")
    /// Newest first.
    ROWS(KeptRow, kept)
    /// Why the last autosave failed, or empty.
    Q_PROPERTY(QString failure READ failure NOTIFY changed)

public:
    Shelf();
    ~Shelf() override;

    QString failure() const;
    Q_INVOKABLE void discard(const QString& path);

    /// Takes the place of `id`, or of a new id if that place holds other progress or is in use. Returns the id taken.
    std::string claim(const std::string& id, const std::function<std::string()>& content);
    /// Writes off the window's thread; of several that are waiting, only the last.
    void keep(std::function<std::string()> content);
    /// Gives up the place. It is left empty unless the game is `worthKeeping`.
    void release(bool worthKeeping);
    /// Waits for the disk, and tells whether all is safely on it.
    bool flush();
    void refresh();
    /// Rewrites the other autosaves without their names, and returns how many could not be.
    int forgetNames();

signals:
    void changed();

private:
    QString pathOf(const std::string& id) const;
    void writeWaiting();

    QDir folder_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
    /// Guards the next two, which the writer shares.
    mutable std::mutex handOver_;
    std::function<void()> waiting_;
    QString failure_;
    Worker lister_;
    QThreadPool writer_;
};

} // namespace alfonsine

#include "desk/shelf.h"

#include "files/files.h"
#include "text/book.h"
#include "text/names.h"
#include "text/problems.h"

#include <QDateTime>
#include <QStandardPaths>

namespace alfonsine {
namespace {

/// Null if a running copy of the program holds it. A lock left by one that was killed is taken over.
std::unique_ptr<QLockFile> lockOf(const QString& path) {
    auto lock = std::make_unique<QLockFile>(path + ".lock");
    lock->setStaleLockTime(0);
    return lock->tryLock() || lock->error() != QLockFile::LockFailedError ? std::move(lock) : nullptr;
}

QFileInfoList filesIn(const QString& folder) {
    return QDir(folder).entryInfoList({"*.alfonsine"}, QDir::Files, QDir::Time);
}

KeptRow describe(const QFileInfo& file) {
    KeptRow row = {file.filePath(), {}, Shelf::tr("A damaged autosave"), {}};
    const auto ofGame = [&](const Playthrough& game) {
        row.game = QString::fromStdString(game.record().setup.game);
        row.title = text::pageOf(game.record().setup.game).name;
        row.detail = text::listed(text::seatNames(game.record()));
    };
    const auto ofKnockout = [&](const Knockout& knockout) {
        row.game = QString::fromStdString(knockout.record().game);
        row.title = text::pageOf(knockout.record().game).name;
        row.detail = Shelf::tr("A knockout of %1").arg(knockout.record().names.size());
        row.finished = knockout.champion() != nobody;
    };
    text::attempt([&] { std::visit(Visitor{ofGame, ofKnockout}, files::load(file.filePath())); });
    row.detail = QLocale().toString(file.lastModified(), QLocale::ShortFormat) + " · " + row.detail;
    return row;
}

} // namespace

Shelf::Shelf() : folder_(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/autosave") {
    writer_.setMaxThreadCount(1);
}

Shelf::~Shelf() {
    flush();
}

QString Shelf::pathOf(const std::string& id) const {
    return folder_.filePath(QString::fromStdString(id) + ".alfonsine");
}

std::string Shelf::claim(const std::string& id, const std::function<std::string()>& content) {
    folder_.mkpath(".");
    path_ = pathOf(id);
    lock_ = lockOf(path_);
    bool differs = QFile::exists(path_);
    text::attempt([&] {
        const auto asSaved = [](const auto& document) { return toJson(document.record()); };
        differs = differs && files::read(path_, limits::fileBytes).toStdString() != content() &&
                  std::visit(asSaved, files::load(path_)) != content();
    });
    return lock_ && !differs ? id : claim(files::randomToken(), content);
}

void Shelf::keep(std::function<std::string()> content) {
    const std::scoped_lock guard(handOver_);
    waiting_ = [path = path_, content = std::move(content)] {
        files::write(path, QByteArray::fromStdString(content()));
    };
    writer_.start([this] { writeWaiting(); });
}

void Shelf::writeWaiting() {
    std::unique_lock guard(handOver_);
    const auto write = std::exchange(waiting_, {});
    if (!write)
        return;
    guard.unlock();
    const QString failure = text::attempt(write);
    guard.lock();
    if (std::exchange(failure_, failure) != failure)
        QMetaObject::invokeMethod(this, "changed", Qt::QueuedConnection);
}

QString Shelf::failure() const {
    const std::scoped_lock guard(handOver_);
    return failure_;
}

bool Shelf::flush() {
    writer_.waitForDone();
    return failure().isNull();
}

void Shelf::release(bool worthKeeping) {
    flush();
    if (!worthKeeping && !path_.isEmpty())
        QFile::remove(path_);
    path_.clear();
    lock_.reset();
    failure_.clear();
    emit changed();
}

void Shelf::discard(const QString& path) {
    if (const auto lock = lockOf(path))
        QFile::remove(path);
    refresh();
}

void Shelf::refresh() {
    lister_.start(
        [folder = folder_.path()](const Worker::Line& line) {
            QList<KeptRow> rows;
            for (const QFileInfo& file : filesIn(folder))
                if (line.wanted())
                    rows << describe(file);
            return rows;
        },
        [this](const QList<KeptRow>& rows) { kept_.set(rows); });
}

int Shelf::forgetNames() {
    const auto ofGame = [](Playthrough game) {
        for (Seat seat = 0; seat < game.game().seats(); ++seat)
            game.setParticipant(seat, {{}, game.record().seats[seat].computer});
        return toJson(game.record());
    };
    const auto ofKnockout = [](Knockout knockout) {
        knockout.forgetNames();
        return toJson(knockout.record());
    };
    int left = 0;
    for (const QFileInfo& file : filesIn(folder_.path())) {
        const QString path = file.filePath();
        if (lock_ && path == path_)
            continue;
        const auto lock = lockOf(path);
        const auto rewrite = [&] {
            files::write(path, QByteArray::fromStdString(std::visit(Visitor{ofGame, ofKnockout}, files::load(path))));
        };
        left += lock && text::attempt(rewrite).isNull() ? 0 : 1;
    }
    refresh();
    return left;
}

} // namespace alfonsine

#include "desk/desk.h"

#include "desk/preferences.h"
#include "engine/core/dice_stream.h"
#include "files/files.h"
#include "text/problems.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSettings>

namespace alfonsine {

Desk::Desk(QObject* parent)
    : QObject(parent), page_("Library"), recentFiles_(QSettings().value("recent").toStringList()) {
    Session& session = table_.session();
    connect(&session, &Session::recordChanged, this, [this] {
        if (inKnockout_) {
            bracket_.follow(table_.session().playthrough());
        } else if (hasDocument_) {
            autosave();
            evening_.note(table_.session().playthrough());
        }
    });
    connect(&session, &Session::participantsChanged, this, [this] {
        if (hasDocument_ && !inKnockout_)
            form_.remember(table_.session().record().seats);
    });
    connect(&bracket_, &Bracket::recordChanged, this, &Desk::autosave);
    const auto reword = [this] {
        shelf_.refresh();
        if (inKnockout_)
            bracket_.list();
    };
    Preferences::onNewLanguage(this, reword);
}

Desk::~Desk() {
    putAway();
}

bool Desk::attempt(const std::function<void()>& job) {
    const QString failure = text::attempt(job);
    if (!failure.isNull())
        emit failed(failure);
    return failure.isNull();
}

void Desk::turnTo(const QString& page, const QString& subject) {
    if (page != "Table") {
        table_.tutor()->forget();
        table_.flow()->hold();
    }
    if (page != page_)
        fromClassroom_ = page_ == "Classroom" && (page == "Lesson" || page == "Laboratory");
    page_ = page;
    subject_ = subject;
    ++visit_;
    emit changed();
}

void Desk::go(const QString& page, const QString& subject) {
    afterPuttingAway([=, this] {
        if (page == "Library")
            shelf_.refresh();
        turnTo(page, subject);
    });
}

void Desk::leave() {
    if (inKnockout_ && page_ == "Table") {
        bracket_.list();
        turnTo("Knockout");
    } else {
        go(fromClassroom_ ? "Classroom" : "Library");
    }
}

void Desk::play(const QString& game) {
    form_.load(listingOf(game.toStdString()));
    adopt(Playthrough(form_.quickRecord()));
}

void Desk::setUp(const QString& game) {
    form_.load(listingOf(game.toStdString()));
    form_.options()->weighLead();
    go("Setup", game);
}

void Desk::startFromForm() {
    attempt([this] { adopt(form_.document()); });
}

void Desk::start(const Setup& setup) {
    adopt(Playthrough(form_.recordFor(setup)));
}

void Desk::playFromSky(const QString& position) {
    form_.load(listingOf("escaques"));
    Setup setup = form_.quickRecord().setup;
    setup.position = position.toStdString();
    attempt([&] { start(setup); });
}

void Desk::playFromPosition(PositionEditor* editor) {
    attempt([&] { start(editor->setup()); });
}

void Desk::setUpPosition(const QString& game) {
    if (page_ == "Table") {
        draft_ = table_.session().record().setup;
        const Game& shown = table_.session().shown();
        draft_.lead = std::max(0, shown.sideOf(std::max(0, shown.turn().who)));
        draft_.position = table_.tables()->positionText().toStdString();
    } else {
        if (page_ != "Setup" || form_.game() != game)
            form_.load(listingOf(game.toStdString()));
        draft_ = {game.toStdString(), form_.options()->options()};
    }
    go("Position", game);
}

void Desk::fill(PositionEditor* editor) {
    editor->load(draft_);
}

void Desk::rematch() {
    const Record& last = table_.session().record();
    Record next = {files::randomToken(), last.setup, last.seats};
    // New dice, which a room that shares a seed word still shares.
    if (last.seed)
        next.seed = std::to_string(hashSeed(*last.seed + "/again"));
    adopt(Playthrough(next));
}

void Desk::playBout(int bout) {
    table_.session().load(bracket_.seat(bout));
    turnTo("Table");
}

void Desk::adopt(Document document, const QUrl& file) {
    // Shared, because a long game is slow to copy along with the function that holds it.
    afterPuttingAway([this, file, held = std::make_shared<Document>(std::move(document))] {
        Document& own = *held;
        const auto claim = [&](auto& saved) {
            saved.setId(shelf_.claim(saved.record().id, [&] { return toJson(saved.record()); }));
        };
        std::visit(claim, own);
        inKnockout_ = std::holds_alternative<Knockout>(own);
        if (inKnockout_)
            bracket_.load(std::get<Knockout>(std::move(own)));
        else
            table_.session().load(std::get<Playthrough>(std::move(own)));
        hasDocument_ = savedByHand_ = true;
        file_ = file;
        if (inKnockout_)
            autosave();
        turnTo(inKnockout_ ? "Knockout" : "Table");
    });
}

void Desk::open(const QUrl& file) {
    attempt([&] {
        adopt(files::load(file.toLocalFile()), file);
        noteRecent(file.toLocalFile());
    });
}

void Desk::openPath(const QString& path) {
    open(QUrl::fromLocalFile(QFileInfo(path).absoluteFilePath()));
}

void Desk::resume(const QString& autosave) {
    attempt([&] { adopt(files::load(autosave)); });
}

std::function<std::string()> Desk::content() {
    if (inKnockout_)
        return [record = bracket_.knockout().record()] { return toJson(record); };
    return [record = table_.session().record()] { return toJson(record); };
}

void Desk::autosave() {
    savedByHand_ = false;
    shelf_.keep(content());
}

void Desk::saveAs(const QUrl& file) {
    if (!hasDocument_ || !attempt([&] { files::write(file.toLocalFile(), QByteArray::fromStdString(content()())); }))
        return;
    savedByHand_ = true;
    file_ = file;
    noteRecent(file.toLocalFile());
    emit announced(tr("Saved as “%1”.").arg(file.fileName()));
}

void Desk::exportStandings(const QUrl& file) {
    exportTable(file, inKnockout_ ? bracket_.standings() : table_.seats()->asTable());
}

void Desk::exportEvening(const QUrl& file) {
    exportTable(file, evening_.asTable());
}

void Desk::exportTable(const QUrl& file, const files::Spreadsheet& table) {
    if (attempt([&] { files::write(file.toLocalFile(), files::toCsv(table)); }))
        emit announced(tr("Saved as “%1”.").arg(file.fileName()));
}

void Desk::noteRecent(const QString& path) {
    constexpr int mostRecent = 8;
    recentFiles_.removeAll(path);
    recentFiles_ = (QStringList{path} + recentFiles_).mid(0, mostRecent);
    QSettings().setValue("recent", recentFiles_);
    emit changed();
}

bool Desk::isSafe() {
    return !hasDocument_ || savedByHand_ || shelf_.flush();
}

void Desk::afterPuttingAway(const std::function<void()>& next) {
    interrupted_ = next;
    if (isSafe())
        acceptLoss();
    else
        emit lossQuestioned();
}

void Desk::acceptLoss() {
    putAway();
    if (const auto next = std::exchange(interrupted_, {}))
        next();
}

void Desk::putAway() {
    if (!hasDocument_)
        return;
    const Playthrough& game = table_.session().playthrough();
    const size_t actions = game.record().actions.size();
    // A finished knockout is kept too, as its standings may not have been exported yet.
    shelf_.release(inKnockout_ || (actions > 0 && !game.gameAt(actions).result()));
    bracket_.unload();
    hasDocument_ = inKnockout_ = false;
    file_.clear();
}

void Desk::forgetNames() {
    if (inKnockout_)
        bracket_.forgetNames();
    for (Seat seat = 0; seat < table_.session().game().seats(); ++seat)
        if (!inKnockout_ || page_ == "Table")
            table_.seats()->rename(seat, {});
    form_.forgetNames();
    evening_.clear();
    const int left = shelf_.forgetNames();
    recentFiles_.clear();
    QSettings().remove("recent");
    QSettings().remove("folder");
    emit changed();
    if (left == 0)
        emit announced(tr("All names have been cleared."));
    else
        emit failed(tr("Names may remain in %n unfinished game(s), open in another window or not rewritten. The rest "
                       "have been cleared.",
                       nullptr, left));
}

void Desk::startAfresh() {
    if (inKnockout_ && page_ == "Table") {
        leave();
        return;
    }
    if (page_ == "Table") {
        shelf_.release(false);
        savedByHand_ = true;
        start(Setup(table_.session().record().setup));
        return;
    }
    if (page_ == "Lesson")
        QSettings().remove("lessons/" + subject_);
    turnTo(page_, subject_);
}

QString Desk::pasted() {
    return QGuiApplication::clipboard()->text().left(limits::textBytes);
}

void Desk::copy(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
}

} // namespace alfonsine

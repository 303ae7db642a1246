#pragma once

#include "desk/bracket.h"
#include "desk/evening.h"
#include "desk/setup_form.h"
#include "desk/shelf.h"
#include "explore/position_editor.h"
#include "table/table.h"

#include <QUrl>

namespace alfonsine {

/// Which page is open, and the game or knockout in hand: starting, opening, saving and leaving it.
class Desk : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON
    PART(alfonsine::Table, table)
    PART(alfonsine::Bracket, bracket)
    PART(alfonsine::SetupForm, form)
    PART(alfonsine::Shelf, shelf)
    PART(alfonsine::Evening, evening)
    /// The name of its file in qml/pages, less "Page".
    SHOWN(QString, page)
    /// What the page is about: a game, a lesson or a source of dice.
    SHOWN(QString, subject)
    /// Goes up whenever a page is opened, even the same one again.
    SHOWN(int, visit)
    SHOWN(bool, hasDocument)
    SHOWN(bool, inKnockout)
    SHOWN(bool, fromClassroom)
    /// Where it was last saved or opened from.
    SHOWN(QUrl, file)
    SHOWN(QStringList, recentFiles)

public:
    explicit Desk(QObject* parent = nullptr);
    ~Desk() override;

    /// Opens a page that has no game in hand. The game that was stays on the shelf if it is unfinished.
    Q_INVOKABLE void go(const QString& page, const QString& subject = {});
    /// One page back.
    Q_INVOKABLE void leave();
    Q_INVOKABLE void play(const QString& game);
    Q_INVOKABLE void setUp(const QString& game);
    Q_INVOKABLE void startFromForm();
    /// Plays escaques from an arrangement, with the company and options of its last set-up.
    Q_INVOKABLE void playFromSky(const QString& position);
    Q_INVOKABLE void playFromPosition(alfonsine::PositionEditor* editor);
    /// Opens the position editor on the game at the table, or else on the game in the set-up form.
    Q_INVOKABLE void setUpPosition(const QString& game);
    Q_INVOKABLE void fill(alfonsine::PositionEditor* editor);
    Q_INVOKABLE void rematch();
    Q_INVOKABLE void playBout(int bout);

    Q_INVOKABLE void open(const QUrl& file);
    Q_INVOKABLE void openPath(const QString& path);
    Q_INVOKABLE void resume(const QString& autosave);
    Q_INVOKABLE void saveAs(const QUrl& file);
    Q_INVOKABLE void exportStandings(const QUrl& file);
    Q_INVOKABLE void exportEvening(const QUrl& file);
    /// False if leaving now would lose progress, because it could not be autosaved and has not been saved.
    Q_INVOKABLE bool isSafe();
    /// Goes on with what `lossQuestioned` interrupted.
    Q_INVOKABLE void acceptLoss();
    Q_INVOKABLE void forgetNames();
    Q_INVOKABLE static void copy(const QString& text);
    Q_INVOKABLE static QString pasted();

    /// Opens the present page as new for the next visitor, dropping what the last one left.
    void startAfresh();

    /// Starts a game with the remembered company. Throws `BadInput`.
    void start(const Setup& setup);
    /// Runs `job`, and tells the user if it fails.
    bool attempt(const std::function<void()>& job);

signals:
    void changed();
    void failed(const QString& reason);
    void lossQuestioned();
    void announced(const QString& words);

private:
    void adopt(Document document, const QUrl& file = {});
    /// Puts the present game away and then does `next`, asking first if that would lose something.
    void afterPuttingAway(const std::function<void()>& next);
    void putAway();
    void turnTo(const QString& page, const QString& subject = {});
    void autosave();
    void exportTable(const QUrl& file, const files::Spreadsheet& table);
    std::function<std::string()> content();
    void noteRecent(const QString& path);

    /// What the position editor is to open with.
    Setup draft_;
    std::function<void()> interrupted_;
    bool savedByHand_ = false;
};

} // namespace alfonsine

#pragma once

#include "engine/record/playthrough.h"
#include "text/narrator.h"

#include <QObject>
#include <QTimer>

namespace alfonsine {

/// The game at the table, and how much of it has been shown. The engine commits an action at once; its events are
/// then presented one beat at a time, and can be skipped.
class Session : public QObject {
    Q_OBJECT

public:
    Session();

    void load(Playthrough game);
    /// The computer's moves are shown more slowly than those that a person has just made.
    Refusal act(const Action& action, bool deliberate = false);
    void seek(size_t cursor);
    void setParticipant(Seat seat, Participant participant);
    /// Shows all that is waiting, at once.
    void skip();

    const Playthrough& playthrough() const { return game_; }
    const Record& record() const { return game_.record(); }
    const Game& game() const { return game_.game(); }
    /// How many actions have been shown in full, and the game after them.
    size_t shownCursor() const { return shown_; }
    const Game& shown() const { return game_.gameAt(shown_); }
    bool busy() const { return shown_ < game_.cursor(); }
    /// For the game as it stands after so many actions.
    text::Narrator narratorAt(size_t cursor) const;

signals:
    void loaded();
    /// There is something new to save.
    void recordChanged();
    /// An event of the action at `shownCursor` is to be shown, over so many milliseconds.
    void beat(const alfonsine::Event& event, int duration);
    /// `shown` has moved on by one action, or else has jumped.
    void reached(bool jumped);
    void participantsChanged();
    void busyChanged();

private:
    void present();
    int durationOf(const Event& event) const;

    Playthrough game_;
    size_t shown_ = 0;
    size_t nextEvent_ = 0;
    bool skipping_ = false;
    bool deliberate_ = false;
    QTimer timer_;
};

} // namespace alfonsine

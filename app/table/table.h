#pragma once

#include "table/dice_scene.h"
#include "table/escaques_scene.h"
#include "table/history.h"
#include "table/review_scene.h"
#include "table/seats.h"
#include "table/sounds.h"
#include "table/tables_scene.h"
#include "table/tray.h"
#include "table/turn_flow.h"
#include "table/tutor.h"

namespace alfonsine {

/// The table: it joins a session to the scenes that show it, and keeps undo honest.
class Table : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("It belongs to the desk")
    Session session_;
    PART(alfonsine::Seats, seats)
    PART(alfonsine::Tray, tray)
    PART(alfonsine::History, history)
    PART(alfonsine::DiceScene, dice)
    PART(alfonsine::EscaquesScene, escaques)
    PART(alfonsine::TablesScene, tables)
    PART(alfonsine::Tutor, tutor)
    PART(alfonsine::ReviewScene, review)
    PART(alfonsine::TurnFlow, flow)
    SHOWN(QString, game)
    SHOWN(QString, name)
    /// The reading and the other options that matter, and how far the game has come.
    SHOWN(QString, subtitle)
    /// "dice", "tables" or "escaques".
    SHOWN(QString, board)
    /// As NAME=VALUE.
    SHOWN(QStringList, options)
    SHOWN(QString, ending)
    SHOWN(bool, canUndo)
    SHOWN(bool, canRedo)
    SHOWN(bool, underWay)
    SHOWN(bool, canFinishEarly)

public:
    Table();

    Session& session() { return session_; }

    Q_INVOKABLE void undo();
    Q_INVOKABLE void redo();
    /// Goes back or forward to that many actions, asking first if that would undo another player's throw.
    Q_INVOKABLE void goTo(int cursor);
    Q_INVOKABLE void confirmUndo();

signals:
    void changed();
    void undoQuestioned(const QString& question);

private:
    void describe();
    /// Whether undo and redo stop here: somebody has something to do.
    bool isStop(size_t cursor) const;
    void jump(size_t cursor);

    Sounds sounds_;
    /// The seat on turn when the present run of undoing began; nobody once the table has given its leave.
    std::optional<Seat> undoer_;
    size_t questioned_ = 0;
};

} // namespace alfonsine

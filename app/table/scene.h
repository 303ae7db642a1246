#pragma once

#include "models/rows.h"
#include "table/session.h"

namespace alfonsine {

/// One part of what the table shows. It follows the beats of each action, and then the game that results.
class Scene : public QObject {
    Q_OBJECT
    QML_ANONYMOUS

public:
    explicit Scene(Session& session);

signals:
    void changed();

protected:
    /// Another game has come to the table; `show` follows.
    virtual void begin() {}
    virtual void present(const Event& /*event*/, int /*duration*/) {}
    /// Shows `session().shown()`. It is also called when names or preferences change.
    virtual void show(bool jumped) = 0;

    Session& session() const { return session_; }
    const Game& shown() const { return session_.shown(); }
    /// Whether the table is waiting for a person to choose something.
    bool awaitsChoice() const;

private:
    Session& session_;
};

} // namespace alfonsine

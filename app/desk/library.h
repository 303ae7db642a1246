#pragma once

#include "models/rows.h"

namespace alfonsine {

struct GameRow {
    Q_GADGET
    ROLE(QString, game)
    ROLE(QString, name)
    ROLE(QString, tagline)
    /// Players and minutes.
    ROLE(QString, facts)
    ROLE(int, wit)
};

/// The book's contents.
class Library : public QObject {
    Q_OBJECT
    QML_ELEMENT
    ROWS(GameRow, dice)
    ROWS(GameRow, tables)
    ROWS(GameRow, astronomy)

public:
    explicit Library(QObject* parent = nullptr);

private:
    void list();
};

} // namespace alfonsine

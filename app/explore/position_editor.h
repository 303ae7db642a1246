#pragma once

#include "engine/catalogue/setup.h"
#include "table/board_view.h"

#include <QUrl>

namespace alfonsine {

/// A tables position that is set up by hand, with what it shows about reach and danger.
class PositionEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    PART(alfonsine::BoardView, board)
    SHOWN(QString, name)
    SHOWN(QString, text)
    /// Why the last change was refused, or why the position cannot be played from.
    SHOWN(QString, problem)
    SHOWN(QStringList, sideNames)
    /// Each lone man's exact chance of being within reach of each opponent's next throw.
    SHOWN(QStringList, dangers)
    /// The side whose men a click adds, or -1 if a click chooses a man.
    Q_PROPERTY(int adding MEMBER adding_ NOTIFY changed)
    /// The side that throws first.
    Q_PROPERTY(int lead MEMBER lead_ NOTIFY changed)

public:
    explicit PositionEditor(QObject* parent = nullptr);

    /// The set-up's lead is taken as a side.
    void load(const Setup& setup);
    /// A game from here, with a seat for each side that needs one.
    Setup setup() const;

    Q_INVOKABLE void type(const QString& text);
    Q_INVOKABLE void clear();
    Q_INVOKABLE void reset();
    /// Returns why it failed, or nothing.
    Q_INVOKABLE QString savePicture(const QUrl& file);

signals:
    void changed();

private:
    void pick(art::Place place);
    /// Takes a man from one place and puts one on another; either may be 0, or the place of men borne off.
    void shift(Side side, art::Place from, art::Place to);
    void nameGame();
    void show();
    void showReach(art::Place chosen);
    void showDangers();
    Side ownerOf(art::Place place) const;

    Setup setup_;
    std::shared_ptr<const tables::Tables> rules_;
    tables::Position position_;
    int adding_ = nobody;
    int lead_ = 0;
};

} // namespace alfonsine
